"""What a listener hears of a room on any of its screens: its talk, its company and its faults."""

from game import captions
from game.channels.channel import Channel
from game.room.events import Event, HostChanged, MemberChanged, MemberLeft, Spoke, fold
from game.room.members import LineKind
from game.room.messages import Snapshot, Update
from game.room.view import RoomView
from game.speech.keys import Ask
from game.speech.queue import Kind
from scenes.services import Services
from scenes.talk.lines import is_muted

RECONNECTED = "Connected again."


class RoomNews:
    def __init__(self, services: Services, channel: Channel) -> None:
        self._services, self._channel = services, channel
        self._status: str | None = None
        self._company = channel.view and _company_of(channel.view)
        """Kept so as to know what each change was a change from."""

    def follow(self, message: Snapshot | Update) -> None:
        if isinstance(message, Snapshot):
            self._company = _company_of(message.view)
        else:
            for event in message.events:
                self._notice(event)

    def update(self) -> None:
        status, was = self._channel.status, self._status
        if bool(status) != bool(was) and not self._channel.ended:  # its words may hold a countdown
            self._say(status or RECONNECTED)
        self._status = status

    def _notice(self, event: Event) -> None:
        if self._company is None:
            return
        self._say(captions.company_news(event, self._company, self._channel.you))
        if isinstance(event, MemberChanged | MemberLeft | HostChanged):
            fold(self._company, event)
        elif isinstance(event, Spoke) and event.line.kind is LineKind.CHAT:
            if event.line.member == self._channel.you:
                self._services.speech.say("Sent.")  # it would puzzle, if kept for later
            elif not is_muted(event.line, self._channel):
                self._say(captions.spoken_line(event.line))

    def _say(self, text: str) -> None:
        self._services.speech.say(text, Kind.NOTICE)


def _company_of(view: RoomView) -> RoomView:
    return RoomView(view.id, view.rules, members=[*view.members], host=view.host)


def answer(ask: Ask, view: RoomView, you: int | None) -> list[str]:
    if ask is Ask.HAND:
        return [captions.spoken_own_hands(view, view.seat_of(you))]
    if ask is Ask.DEALER:
        return [captions.spoken_dealer(view)]
    if ask is Ask.TABLE:
        return captions.spoken_seats(view, you)
    return captions.spoken_standings(view, you)
