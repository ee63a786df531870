"""The game with online play wired up, and what every one of its screens must satisfy."""

import subprocess
from itertools import combinations

import ifaddr

from game.net.links import parse_link
from game.relay.embedded import LOOPBACK, EmbeddedRelay
from game.shell.focus import grown, next_focus
from game.shell.inputs import DIRECTIONS
from scenes.lobby import Lobby
from scenes.results.screen import Results
from scenes.router import Router
from scenes.table_scene import TableScene
from scenes.waiting_room import WaitingRoom
from scenes.widgets.form import LEAST_TARGET
from sprites.text import ELLIPSIS
from tests.desktop import tool
from tests.driver import Driver
from tests.relay.rig import wait_until

SMALLEST_WINDOW = (1024, 600)
LONGER_THAN_A_GAME = 1200
TWO_NETWORKS = [
    ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
    for name, address in (("bridge100", "192.168.64.1"), ("en0", "192.168.86.20"))
]


class Player(Driver):
    def __init__(self, size=SMALLEST_WINDOW, **options):
        super().__init__(size, **{"reduced_motion": True} | options)
        self.local_relays, self.adapters = [], []
        self.router = Router(self.app, self.store, self.mixer, 1, lambda: self.start_relay())
        self.services = self.router.services
        self.router.open()
        self.frame()

    def start_relay(self):
        self.local_relays.append(EmbeddedRelay(LOOPBACK, 0, adapters=self.adapters))
        return self.local_relays[-1]

    def close(self):
        """In the order of a real exit: the scenes, and then the room."""
        self.stack.clear()
        self.router.close()
        super().close()

    @property
    def channel(self):
        return self.router.channel

    @property
    def link(self):
        return parse_link(self.channel.link)

    @property
    def names(self):
        return [widget.name for widget in self.widgets]

    def until(self, condition, step=1 / 60):
        wait_until(lambda: (self.frame(seconds=step), condition())[1])

    def reach(self, screen):
        self.until(lambda: type(self.top) is screen)
        self.frame()

    def read(self, words):
        self.until(lambda: self.sees(words))

    def host(self, relay=None):
        self.router.online.host(relay and relay.address)
        self.reach(WaitingRoom)
        return self.link

    def join(self, link, watch=False, screen=WaitingRoom):
        self.router.online.join(link, watch)
        if screen:
            self.reach(screen)

    def start(self):
        self.click("Start")
        self.reach(TableScene)

    def say(self, text):
        self.click("Chat")
        self.type(text)
        self.press("enter")

    def scan(self, folder):
        """What a camera reads in the window."""
        self.screenshot(picture := folder / "window.png")
        command = [tool("zbarimg"), "--raw", "-q", picture]
        return subprocess.run(command, capture_output=True, text=True).stdout.split()

    def steer_to(self, name, press):
        """By the shortest way that the arrows offer. `press` is `self.press` or `self.pad`."""
        for move in arrow_routes(self)[self.widget(name)]:
            press(move.name.lower())
        assert self.top.form.focused is self.widget(name)

    @property
    def is_in_lobby(self):
        return [type(scene) for scene in self.stack] == [Lobby]


def finish(game, relay, table=TableScene, results=Results):
    """Let the clocks run a game out."""
    game.reach(table)
    relay.advance(LONGER_THAN_A_GAME)
    game.until(lambda: type(game.top) is results, step=0.5)
    game.frame()


def arrow_routes(game):
    start = game.top.form.focused or game.widgets[0]
    routes, waiting = {start: []}, [start]
    for widget in waiting:
        for move in DIRECTIONS:
            if (found := next_focus(game.widgets, widget, move)) not in routes:
                routes[found] = [*routes[widget], move]
                waiting.append(found)
    return routes


def crowded(widgets):
    """The pairs that cannot each have a whole fingertip."""
    return [
        (one.name, other.name)
        for one, other in combinations(widgets, 2)
        if grown(one.area, LEAST_TARGET).colliderect(grown(other.area, LEAST_TARGET))
    ]


def check_screen(game):
    """Nothing is cut short, the arrows reach everything, and a finger can too."""
    assert [text for text in game.texts() if text.endswith(ELLIPSIS) and "/r/" not in text] == []
    assert set(arrow_routes(game)) == set(game.widgets)
    assert crowded(game.widgets) == []
