"""What the parts of the table scene share, and the shape of a part."""

from dataclasses import dataclass

from game.channels.channel import Channel
from game.room.events import Event
from game.room.messages import Command
from game.room.view import RoomView
from game.shell.budget import Chore
from rules.view import Phase, TableView, Turn
from scenes.screen import Screen
from scenes.speech.reading import lines_in
from scenes.table.director import Director
from scenes.table.layout import Layout
from sprites.canvas import Canvas


@dataclass(frozen=True)
class Stage:
    """`view` and `table` hold only what the viewer has been shown."""

    screen: Screen
    channel: Channel
    director: Director

    @property
    def view(self) -> RoomView:
        return self.director.view

    @property
    def table(self) -> TableView:
        return self.director.table

    @property
    def layout(self) -> Layout:
        return self.director.layout

    @property
    def seat(self) -> int | None:
        """The viewer's own; None for a spectator."""
        return self.director.seat

    @property
    def own_turn(self) -> Turn | None:
        turn = self.table.turn
        return turn if turn and turn.seat == self.seat else None

    @property
    def can_bet(self) -> bool:
        is_open = self.table.phase is Phase.BETTING
        return is_open and self.seat is not None and self.table.can_afford_bet(self.seat)

    @property
    def is_calm(self) -> bool:
        """With reduced motion, nothing travels."""
        return self.screen.preferences.reduced_motion

    @property
    def time(self) -> float:
        """The table's time, which stops while it is paused."""
        return self.channel.time(self.screen.now)

    @property
    def seconds_left(self) -> float | None:
        """On the clock of the prompt that is on screen, if it has one."""
        latest, shown = self.channel.view and self.channel.view.table, self.table
        if latest and (latest.phase, latest.turn) == (shown.phase, shown.turn):
            return self.channel.seconds_left(self.screen.now)
        return None

    def put_off(self, chore: Chore, frames_waited: int) -> bool:
        return self.screen.put_off(chore, frames_waited)

    def send(self, command: Command) -> None:
        self.channel.send(command, self.screen.now)


class Part:
    """One region of the table scene. Every hook is optional."""

    is_read_aloud = False
    """Whether a listener hears the words that it paints."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def build(self) -> None:
        """Add widgets to the screen. `refresh` follows."""

    def restart(self) -> None:
        """The view has jumped, as after a reconnection: forget what was built up from events."""

    def notice(self, event: Event) -> None:
        """The viewer has just been shown this event."""

    def refresh(self) -> None:
        """The view has changed: bring widgets up to date."""

    def update(self) -> None:
        """Runs every frame."""

    def after_frame(self) -> None:
        """The time to hand the worker a job, which then has until the next frame to itself."""

    def scroll(self, steps: int) -> None:
        pass

    def paint(self, canvas: Canvas) -> None:
        pass

    def spoken_news(self) -> list[str]:
        """A listener hears these whenever they change."""
        if not self.is_read_aloud:
            return []
        canvas = Canvas(self.stage.screen.look)
        self.paint(canvas)
        return lines_in(canvas.items)

    def close(self) -> None:
        pass
