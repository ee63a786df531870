"""A small real desktop, whose window manager has a title bar and keeps a strip for a taskbar."""

from tests.desktop import QUICK_SOLO, Desktop

SCREEN = (960, 540)  # the points of a 1920x1080 screen at 200%
TASKBAR = 48
SETTINGS = f"""<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><bottom>{TASKBAR}</bottom></margins>
</openbox_config>"""


def shown_on(desktop):
    picture = desktop.screenshot()
    picture.set_colorkey("black")
    return picture.get_bounding_rect()


def test_the_whole_game_is_above_the_taskbar(tmp_path):
    with Desktop(tmp_path, [SCREEN]) as desktop:
        settings = tmp_path / "home/.config/openbox/rc.xml"
        settings.parent.mkdir(parents=True)
        settings.write_text(SETTINGS, encoding="utf-8")
        desktop.start_window_manager()
        game = desktop.open(*QUICK_SOLO, "--window", "1920x1080")
        width, height = game.size
        assert round(width / height, 1) == 1.8

        framed = shown_on(desktop)
        assert (framed.top, framed.bottom) == (0, SCREEN[1] - TASKBAR)
        assert framed.height > height + 10  # the title bar is in sight too

        game.press("F11")
        game.wait_for(lambda: game.size == SCREEN, "a full screen")
        game.settle()
        game.press("F11")
        game.wait_for(lambda: shown_on(desktop) == framed, "the window to come back")
