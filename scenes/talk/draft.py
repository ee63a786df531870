"""A chat message on its way from the keyboard to the room."""

from typing import Protocol, runtime_checkable

from game.room.chat import clean
from game.room.members import LineKind
from game.room.view import RoomView
from sprites.characters import visible_part


class Draft:
    """Text stays until the room has posted it, so no refusal or dropped line can lose it."""

    def __init__(self) -> None:
        self.text = ""
        self.had_focus = False
        """Whether the field had the focus as its screen closed. The next field takes it up."""
        self._sent: str | None = None
        self._sent_after = 0

    def edit(self, text: str) -> None:
        self.text = text

    def send(self, view: RoomView) -> None:
        self._sent = self.text
        self._sent_after = view.lines[-1].id if view.lines else 0

    def settle(self, view: RoomView, you: int | None) -> bool:
        """Clear what has been posted, keep anything typed since, and say whether it had been."""
        if self._sent is None:
            return False
        # An older relay drops the tags of a flag.
        wanted = LineKind.CHAT, you, visible_part(clean(self._sent))
        since = (line for line in view.lines if line.id > self._sent_after)
        if not any((line.kind, line.member, visible_part(line.text)) == wanted for line in since):
            return False
        self.text, self._sent = self.text.removeprefix(self._sent), None
        return True


@runtime_checkable
class SharedTalk(Protocol):
    """What the channel of a room with other people keeps for its chat, from screen to screen."""

    draft: Draft
    reported: set[int]
    """The lines whose reports the relay has stored."""
