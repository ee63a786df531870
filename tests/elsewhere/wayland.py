"""The game on a Wayland desktop at scales 1 and 2: ``python -m tests.elsewhere wayland [FOLDER]``.

Weston runs inside Xvfb, so that xdotool can work it. Screenshots are left in FOLDER, if given.
It needs Debian's weston, libgl1-mesa-dri, xvfb and xdotool.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame

from tests.desktop import CHECKOUT, PATIENCE, QUICK_SOLO, Desktop, wait_for

TOOLS = ("weston", "Xvfb", "xdotool")
SCREENS = {1: (1280, 720), 2: (1920, 1080)}
"""In pixels, by scale. The second has fewer points than the usual least window."""

# The game, which answers a file named "ask" with its own picture and measurements.
TELLS_WHAT_IT_SHOWS = """
import json, os, pathlib
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame, main
from game.shell.app import App

frame, ask = App.frame, pathlib.Path("ask")
def telling(app, *given):
    has_drawn = frame(app, *given)
    if ask.exists():
        pygame.image.save(app.window.surface, "drawn.bmp")
        widgets = app.stack.top.form.shown
        pathlib.Path("facts.json").write_text(json.dumps({
            "driver": pygame.display.get_driver(),
            "points": app.window.size,
            "buttons": {widget.name: widget.area.center for widget in widgets},
        }))
        ask.unlink()
    return has_drawn
App.frame = telling
raise SystemExit(main.main())
"""


class WaylandDesktop(Desktop):
    def __init__(self, folder, scale):
        super().__init__(folder, [SCREENS[scale]])
        self.scale = scale
        self.program = (sys.executable, "-c", TELLS_WHAT_IT_SHOWS)
        self._runtime = folder / "run"
        self._runtime.mkdir(mode=0o700)
        self.environment |= {"XDG_RUNTIME_DIR": str(self._runtime), "PYTHONPATH": str(CHECKOUT)}

    def start_compositor(self):
        width, height = (side // self.scale for side in SCREENS[self.scale])
        self.spawn(
            shutil.which("weston"),
            *("--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"),
            *("--socket=wayland", f"--width={width}", f"--height={height}"),
            f"--scale={self.scale}",
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for((self._runtime / "wayland").exists, "Weston")
        wait_for(
            lambda: self.screenshot().get_at((width // 2, 2)) != pygame.Color("black"), "its panel"
        )

    def start_game(self, *words, **variables):
        """With no X display for SDL to fall back on."""
        with_x = self.environment
        self.environment = {
            name: value
            for name, value in with_x.items()
            if name not in ("DISPLAY", "SDL_FRAMEBUFFER_ACCELERATION")
        }
        self.environment |= {"WAYLAND_DISPLAY": "wayland", **variables}
        try:
            return self.start(*words)
        finally:
            self.environment = with_x


class Sight:
    """The game's own account of its window, and where the desktop shows exactly those pixels."""

    def __init__(self, game):
        desktop, folder = game.desktop, game.desktop.folder / "elsewhere"
        desktop.xdotool("mousemove", SCREENS[desktop.scale][0] - 1, SCREENS[desktop.scale][1] - 1)

        def look():
            (folder / "ask").touch()
            game.wait_for(lambda: not (folder / "ask").exists(), "its picture")
            self.drawn, self.screen = pygame.image.load(folder / "drawn.bmp"), desktop.screenshot()
            return place_of(self.drawn, self.screen)

        self.place = game.wait_for(look, "the whole window to be on the screen, pixel for pixel")
        facts = json.loads((folder / "facts.json").read_bytes())
        self.points, self._buttons = tuple(facts["points"]), facts["buttons"]
        self._desktop = desktop
        assert facts["driver"] == "wayland", facts
        assert self.drawn.size == tuple(side * desktop.scale for side in self.points), facts

    def click(self, name):
        x, y = self._buttons[name]
        self._desktop.xdotool("mousemove", self.place.x + x, self.place.y + y, "click", 1)


def place_of(picture, screen):
    """Where all of a picture is on the screen, unscaled and uncovered. None if it is not."""
    middle = picture.height // 2
    row = pygame.image.tobytes(picture.subsurface(0, middle, picture.width, 1), "RGB")
    if (at := pygame.image.tobytes(screen, "RGB").find(row)) < 0:
        return None
    y, x = divmod(at // 3, screen.width)
    place = picture.get_rect(topleft=(x, y - middle))
    if not screen.get_rect().contains(place):
        return None
    # But for the corner in which the pointer is parked.
    part = pygame.Rect(0, 0, picture.width - 32, picture.height)
    shown = screen.subsurface(part.move(place.topleft))
    is_same = pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(
        picture.subsurface(part), "RGB"
    )
    return place if is_same else None


def play_a_round(desktop, pictures):
    def look(name):
        sight = Sight(game)
        pygame.image.save(sight.screen, pictures / f"wayland-{desktop.scale}x-{name}.png")
        return sight

    game = desktop.start_game(*QUICK_SOLO)
    game.wait_for(game.has_drawn, "the first screen")
    betting = look("betting")
    print(f"scale {desktop.scale}: {betting.points} points are {betting.drawn.size} pixels")
    # One click each, since a second might land on whatever has taken the button's place.
    game.settle()
    betting.click("Deal")
    game.wait_for(lambda: game.table.turn, "the click on Deal to bring a turn")
    turn = look("turn")
    game.settle()
    turn.click("Stand")
    game.wait_for(lambda: game.table.round == 2, "the click on Stand to end the round")

    game.press("F11")
    game.wait_for(lambda: look("full").drawn.size == SCREENS[desktop.scale], "a full screen")
    game.press("F11")
    game.wait_for(lambda: Sight(game).points == betting.points, "the window to come back")

    assert game.stop() == 0, game.errors
    (record,) = desktop.json_of("history")
    played = [(one["bets"], one["moves"]) for one in record["rounds"]]
    assert played == [([10], "stand")], played


def be_refused_a_surface(desktop):
    game = desktop.start_game(SDL_FRAMEBUFFER_ACCELERATION="0")
    assert game.process.wait(PATIENCE) == 2, game.errors
    assert "cannot open a window" in game.errors, game.errors
    assert "unset SDL_FRAMEBUFFER_ACCELERATION" in game.errors, game.errors


def main() -> int:
    if missing := [name for name in TOOLS if not shutil.which(name)]:
        print(f"Install {', '.join(missing)} first.", file=sys.stderr)
        return 2
    for scale in SCREENS:
        with tempfile.TemporaryDirectory() as name, WaylandDesktop(Path(name), scale) as desktop:
            pictures = Path(sys.argv[1] if sys.argv[1:] else name)
            pictures.mkdir(parents=True, exist_ok=True)
            desktop.start_compositor()
            try:
                play_a_round(desktop, pictures)
            except (AssertionError, TimeoutError):
                pygame.image.save(desktop.screenshot(), pictures / "wayland-failure.png")
                raise
            be_refused_a_surface(desktop)
            assert not list(desktop.data.glob("*.log")), "the game left a crash report"
    print("Wayland: sharp at each scale, and a round was played by mouse.")
    return 0
