"""The one authority on a game, offline and on the relay. It keeps the pace and the clocks."""

from __future__ import annotations

import math

from game.room import betting, messages, seating
from game.room.banter import Banter, Script
from game.room.bots.characters import policy_for
from game.room.chat import Chat, speak
from game.room.errors import StaleError
from game.room.events import Event, HostChanged, LevelChanged, SpectatorsCounted, TimedOut
from game.room.members import LineKind, Member
from game.room.messages import Command, Snapshot, Update
from game.room.pace import Speed, beat_after
from game.room.state import RoomState
from game.room.view import RoomView
from rules import events as table_events
from rules.hands import Action
from rules.legality import RefusedError
from rules.shoe import Shoe
from rules.table import Table
from rules.view import Phase

MAX_STEPS_IN_TICK = 24
"""With no beats, bots alone could keep one tick going for a whole game."""


class Room:
    """Give it commands with `handle`, and call `tick` whenever `wake_at` has come.

    Both return the updates to publish, once `state` is saved. A refused command raises
    RefusedError and changes nothing. A room made from a saved state goes on from the same
    cards, and gives the open prompt a full clock.
    """

    def __init__(
        self,
        state: RoomState,
        script: Script,
        now: float,
        speed: Speed = Speed.NORMAL,
        grace: float = 0.0,
    ) -> None:
        self.speed = speed
        self._state = state
        self._grace = grace
        self._banter = Banter(script)
        self._chat = Chat()
        view = state.view
        self._table = (
            Table(view.table, state.shoe, state.hole) if view.table and state.shoe else None
        )
        self._is_skipping = False
        self._next_step_at = now
        self._timed: tuple[Phase, int, int] | None = None
        self._deadline = math.inf
        self._host_due = math.inf
        self._set_clocks(now)

    @property
    def view(self) -> RoomView:
        return self._state.view

    @property
    def state(self) -> RoomState:
        self._state.shoe = self._table.shoe if self._table else None
        self._state.hole = self._table.hole if self._table else None
        return self._state

    @property
    def wake_at(self) -> float:
        """When `tick` next has work to do; infinity while only a player can move things on."""
        if self._table is None:
            return self._host_due if seating.heir_to_host(self.view) else math.inf
        if self._waits_for_player(self._table):
            return self._deadline + self._grace
        return math.inf if self.view.is_over else self._next_step_at

    def seconds_left(self, now: float) -> float | None:
        return None if self._timed is None else round(max(0.0, self._deadline - now), 3)

    def snapshot(self, account: str | None, now: float) -> Snapshot:
        you = None if account is None else self._state.accounts.get(account)
        return Snapshot(self.view.copy(), you, self.seconds_left(now))

    def join(self, account: str, name: str, avatar: str, now: float) -> list[Update]:
        """Take a seat, or come back to one's own, which is possible at any time."""
        if member := self._state.member_for(account):
            return self._publish(seating.mark_presence(self._state, member, True), now)
        return self._publish(seating.seat_player(self._state, account, name, avatar), now)

    def drop(self, account: str, now: float) -> list[Update]:
        member = self._state.member_for(account)
        return self._publish(
            seating.mark_presence(self._state, member, False) if member else [], now
        )

    def count_spectators(self, count: int, now: float) -> list[Update]:
        if count == self.view.spectators:
            return []
        return self._publish(self._state.tell(SpectatorsCounted(count)), now)

    def start(self, now: float) -> list[Update]:
        """Start without a host's word: for a solo game, or a table of bots."""
        events = seating.start(self._state)
        assert self.view.table is not None
        self._table = Table(self.view.table, Shoe.shuffled(self._state.keys.shoe))
        return self._publish_step(
            events + betting.leave_bets_down(self._state, self.view.table), now
        )

    def handle(self, account: str, command: Command, now: float) -> list[Update]:
        member = self._state.member_for(account)
        if member is None:
            raise RefusedError("Only a seated player can do that.")
        match command:
            case messages.Start():
                seating.check_host(self.view, member)
                return self.start(now)
            case messages.Act():
                return self._publish_step(self._act(member, command, now), now)
            case messages.Offer() | messages.Ready():
                return self._publish(self._bet(member, command, now), now)
            case messages.Say(typed):
                text = self._chat.accept(account, typed, now)
                return self._publish(speak(self._state, LineKind.CHAT, member, text), now)
            case _:
                return self._publish(self._arrange(member, command), now)

    def tick(self, now: float) -> list[Update]:
        updates: list[Update] = []
        while len(updates) < MAX_STEPS_IN_TICK and self.wake_at <= now:
            if self._table:
                updates += self._publish_step(self._step(self._table), now)
            elif heir := seating.heir_to_host(self.view):
                updates += self._publish(self._state.tell(HostChanged(heir.id)), now)
        return updates

    def _arrange(self, member: Member, command: Command) -> list[Event]:
        state, view = self._state, self.view
        match command:
            case messages.ChangeAvatar(avatar):
                return seating.change_avatar(state, member, avatar)
            case messages.GiveUpSeat():
                return seating.unseat(state, member.id, for_good=False)
            case messages.AddBot(character):
                seating.check_host(view, member)
                return seating.seat_bot(state, character)
            case messages.RemoveMember(other):
                seating.check_host(view, member)
                return seating.unseat(state, other, for_good=other != member.id)
            case messages.SetLevel(level):
                seating.check_host(view, member)
                return state.tell(LevelChanged(level))
            case messages.Rematch(game):
                events = seating.reopen(state, member, game)
                self._table, self._is_skipping = None, False
                return events
            case messages.SkipToEnd() if view.can_skip(member.id):
                self._is_skipping = True
                return []
            case _:
                raise RefusedError("You can skip only as the one player, once out of chips.")

    def _bet(
        self, member: Member, command: messages.Offer | messages.Ready, now: float
    ) -> list[Event]:
        seat = self._seat_in_time(member, now)
        if isinstance(command, messages.Offer):
            return betting.offer(self._state, seat, command.round, command.chips)
        return betting.declare_ready(self._state, seat, command.round)

    def _act(self, member: Member, command: messages.Act, now: float) -> list[Event]:
        seat = self._seat_in_time(member, now)
        table = self._table
        if table is None or table.view.turn is None or table.view.turn.prompt != command.prompt:
            raise StaleError("That decision has passed.")
        return self._follow(table.act(seat, command.action))

    def _seat_in_time(self, member: Member, now: float) -> int:
        if now >= self._deadline + self._grace:
            raise StaleError("Time has run out.")
        seat = self.view.seat_of(member.id)
        assert seat is not None
        return seat

    def _waits_for_player(self, table: Table) -> bool:
        if turn := table.view.turn:
            return not table.view.seats[turn.seat].is_ai
        view = self.view
        return bool(view.seats_to_bet(is_ai=False)) and not view.seats_to_bet(is_ai=True)

    def _step(self, table: Table) -> list[Event]:
        """Whatever is due: a bot's bet or move, a clock's end, or the dealer's next thing."""
        state, view = self._state, table.view
        if view.phase is Phase.BETTING:
            if bots := self.view.seats_to_bet(is_ai=True):
                return betting.bet_for_bot(state, view, bots[0])
            return self._follow(table.bet(betting.closing_bets(self.view)))
        if turn := view.turn:
            member = self.view.members[turn.seat]
            if not member.is_ai:
                return [TimedOut(turn.seat), *self._follow(table.act(turn.seat, Action.STAND))]
            policy = policy_for(member.portrait, self.view.level)
            action = policy.decide(view, state.chance(f"move {turn.prompt}"))
            return self._follow(table.act(turn.seat, action))
        events = self._follow(table.step())
        if isinstance(events[-1], table_events.BettingOpened):
            events += betting.leave_bets_down(state, view)
        return events

    def _follow(self, events: list[table_events.Event]) -> list[Event]:
        for event in events:
            self.view.follow(event)
        return list(events)

    def _publish_step(self, events: list[Event], now: float) -> list[Update]:
        assert self.view.table is not None
        tempo = 0.0 if self._is_skipping else self.speed.tempo
        beat = round(beat_after(events, self.view.table) * tempo, 3)
        self._next_step_at = now + beat
        return self._publish(events + self._banter.react(self._state, events, now), now, beat)

    def _publish(self, events: list[Event], now: float, beat: float = 0.0) -> list[Update]:
        self._set_clocks(now)
        return [Update(events, beat, self.seconds_left(now))] if events else []

    def _set_clocks(self, now: float) -> None:
        """A prompt is a step of its own, so its clock starts after the last card's beat."""
        view, table = self.view, self.view.table
        lacks_host = seating.lacks_host(view)
        self._host_due = (
            min(self._host_due, now + seating.HOST_PATIENCE) if lacks_host else math.inf
        )
        seconds = None
        if table and table.phase is Phase.BETTING:
            seconds = view.rules.bet_seconds
        elif table and table.turn and not table.seats[table.turn.seat].is_ai:
            seconds = view.rules.decision_seconds
        if table is None or seconds is None:
            self._timed, self._deadline = None, math.inf
        elif self._timed != (prompt := (table.phase, table.round, table.prompts)):
            self._timed, self._deadline = prompt, now + seconds
