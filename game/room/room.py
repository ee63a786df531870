"""The one authority on a game, offline and on the relay. It keeps the pace and the clocks."""

from __future__ import annotations

import math

from game.room import betting, messages, seating
from game.room.banter import Banter, Script
from game.room.chat import Chat, speak
from game.room.errors import StaleError
from game.room.events import Event, HostChanged, LevelChanged, SpectatorsCounted, TimedOut
from game.room.members import LineKind, Member
from game.room.messages import Command, Snapshot, Update
from game.room.pace import Pacer, Speed
from game.room.state import RoomState
from game.room.view import RoomView
from rules import events as table_events
from rules.hands import Action
from rules.legality import RefusedError
from rules.shoe import Shoe
from rules.table import Table
from rules.view import BETTING, OVER, Phase

MAX_STEPS_IN_TICK = 24
"""With no beats, bots alone could keep one tick going for a whole game."""
SEATED_ONLY = "Only a seated player can do that."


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
        self._pacer = Pacer()
        self._view = view = state.view
        view.recall_last_rounds()
        self._table = (
            Table(view.table, state.shoe, state.hole) if view.table and state.shoe else None
        )
        self._can_answer: set[str] = set()
        self._is_skipping = self._is_hurrying = False
        self._next_step_at = now
        self._timed: tuple[Phase, int, int] | None = None
        self._deadline = math.inf
        self._host_due = math.inf
        self._set_clocks(now)

    @property
    def view(self) -> RoomView:
        return self._view

    @property
    def state(self) -> RoomState:
        self._state.shoe = self._table.shoe if self._table else None
        self._state.hole = self._table.hole if self._table else None
        return self._state

    @property
    def wake_at(self) -> float:
        """When `tick` next has work to do; infinity while only a player can move things on."""
        if self._table is None:
            return self._host_due if seating.heir_to_host(self._view) else math.inf
        if self._waits_for_player(self._table):
            return self._deadline + self._grace
        return math.inf if self._table.view.phase is OVER else self._next_step_at

    def seconds_left(self, now: float) -> float | None:
        return None if self._timed is None else max(0, round(1000 * (self._deadline - now))) / 1000

    def snapshot(self, account: str | None, now: float) -> Snapshot:
        you = None if account is None else self._state.accounts.get(account)
        return Snapshot(self._view.copy(), you, self.seconds_left(now))

    def join(
        self, account: str, name: str, avatar: str, now: float, can_answer: bool = False
    ) -> list[Update]:
        """Take a seat, or come back to one's own, which is possible at any time.

        A player whose client `can_answer` is asked before a rematch. Any other is counted in.
        """
        state = self._state
        if member := state.member_for(account):
            events = seating.mark_presence(state, member, True)
            events += [] if can_answer else self._answer(self._seated(account))
        else:
            events = seating.seat_player(state, account, name, avatar)
        (self._can_answer.add if can_answer else self._can_answer.discard)(account)
        return self._publish(events, now)

    def rename(self, account: str, old_name: str, name: str, now: float) -> list[Update]:
        events = seating.rename(self._state, self._seated(account), old_name, name)
        return self._publish(events, now)

    def ban(self, account: str, now: float) -> list[Update]:
        """Before the start the seat is freed. After it, it loses its rank, and nobody waits."""
        member = self._state.member_for(account)
        if member is None or self._view.is_over:
            return []
        if self._table is None:
            return self._publish(seating.unseat(self._state, member.id, for_good=False), now)
        return self._publish(self._state.change(member, is_banned=True), now)

    def drop(self, account: str, now: float) -> list[Update]:
        member = self._state.member_for(account)
        return self._publish(
            seating.mark_presence(self._state, member, False) if member else [], now
        )

    def count_spectators(self, count: int, now: float, has_screen: bool = False) -> list[Update]:
        if (count, has_screen) == (self._view.spectators, self._view.has_screen):
            return []
        return self._publish(self._state.tell(SpectatorsCounted(count, has_screen)), now)

    def start(self, now: float) -> list[Update]:
        """Start without a host's word: for a solo game, or a table of bots."""
        events = seating.start(self._state)
        assert self._view.table is not None
        self._table = Table(
            self._view.table, Shoe.shuffled(self._state.keys.shoe, self._view.rules.decks)
        )
        return self._publish_step(
            events + betting.leave_bets_down(self._state, self._view.table), now
        )

    def handle(self, account: str, command: Command, now: float) -> list[Update]:
        member = self._seated(account)
        match command:
            case messages.Offer() | messages.Ready():
                return self._publish(self._bet(member, command, now) + self._answer(member), now)
            case messages.Act():
                return self._publish_step(self._act(member, command, now), now)
            case messages.Say(typed):
                text = self._chat.accept(account, typed, now)
                return self._publish(speak(self._state, LineKind.CHAT, member, text), now)
            case messages.ChangeAvatar(avatar):
                return self._publish(seating.change_avatar(self._state, member, avatar), now)
            case messages.GiveUpSeat():
                return self._publish(seating.unseat(self._state, member.id, for_good=False), now)
            case messages.SkipToEnd():
                if not self._view.can_skip(member.id):
                    raise RefusedError("You can skip only as the one player, once out of chips.")
                self._is_skipping = True
                return []
            case messages.Rematch(game) if member.is_asked and game == self._view.game - 1:
                return self._publish(self._answer(member), now)
            case messages.Rematch():
                return self.host(command, now, member)
            case _:
                seating.check_host(self._view, member)
                return self.host(command, now, member)

    def host(self, command: Command, now: float, member: Member | None = None) -> list[Update]:
        """A command from someone who may run the room. With no member, that is a shared screen."""
        state = self._state
        match command:
            case messages.Start():
                if member is None and (reason := self._view.why_not_start):
                    raise RefusedError(reason)
                return self.start(now)
            case messages.AddBot(character):
                events = seating.seat_bot(state, character)
            case messages.RemoveMember(other):
                events = seating.unseat(state, other, for_good=not member or other != member.id)
            case messages.SetLevel(level):
                seating.check_waiting(self._view)
                events = state.tell(LevelChanged(level))
            case messages.SetFormat(rounds, clocks):
                events = seating.set_format(state, rounds, clocks)
            case messages.Rematch(game):
                events = seating.reopen(state, member, game, self._can_answer)
                self._table, self._is_skipping = None, False
            case _:
                raise RefusedError(SEATED_ONLY)
        return self._publish(events, now)

    def hurry(self, now: float) -> None:
        """Drop the beats up to a player's next decision, or the next round. For offline play."""
        if self._table and not self._view.is_over and not self._waits_for_player(self._table):
            self._is_hurrying, self._next_step_at = True, now

    def tick(self, now: float) -> list[Update]:
        updates: list[Update] = []
        while len(updates) < MAX_STEPS_IN_TICK and self.wake_at <= now:
            if self._table:
                updates += self._publish_step(self._step(self._table), now)
            elif heir := seating.heir_to_host(self._view):
                updates += self._publish(self._state.tell(HostChanged(heir.id)), now)
        return updates

    def _seated(self, account: str) -> Member:
        if member := self._state.member_for(account):
            return member
        raise RefusedError(SEATED_ONLY)

    def _answer(self, member: Member) -> list[Event]:
        """Count a player in for the rematch."""
        return self._state.change(member, is_asked=False) if member.is_asked else []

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
        seat = self._view.seat_of(member.id)
        assert seat is not None
        return seat

    def _waits_for_player(self, table: Table) -> bool:
        if turn := table.view.turn:
            return not table.view.seats[turn.seat].is_ai
        if table.view.phase is not BETTING or self._is_skipping:
            return False
        return not self._view.seats_to_bet(is_ai=True) and betting.is_held_open(self._state)

    def _step(self, table: Table) -> list[Event]:
        """Whatever is due: a bot's bet or move, a clock's end, or the dealer's next thing."""
        state, view = self._state, table.view
        if view.phase is BETTING:
            if bots := self._view.seats_to_bet(is_ai=True):
                return betting.bet_for_bot(state, view, bots[0])
            betting.note_absences(state)
            return self._follow(table.bet(betting.closing_bets(self._view)))
        if turn := view.turn:
            member = self._view.members[turn.seat]
            if not member.is_ai:
                idle = Action.DECLINE if view.offers_insurance else Action.STAND
                return [TimedOut(turn.seat), *self._follow(table.act(turn.seat, idle))]
            policy = state.policy_of(member)
            action = policy.decide(view, state.chance(f"move {turn.prompt}"))
            return self._follow(table.act(turn.seat, action))
        events = self._follow(table.step())
        if isinstance(events[-1], table_events.BettingOpened):
            events += betting.leave_bets_down(state, view)
        elif isinstance(events[-1], table_events.GameEnded):
            events += seating.close_game(state)
        return events

    def _follow(self, events: list[table_events.Event]) -> list[Event]:
        for event in events:
            self._view.follow(event)
        return list(events)

    def _publish_step(self, events: list[Event], now: float) -> list[Update]:
        assert self._view.table is not None
        assert self._table is not None
        speed = Speed.INSTANT if self._is_skipping or self._is_hurrying else self.speed
        if self._is_hurrying:
            ends_round = isinstance(events[0], table_events.BettingOpened | table_events.GameEnded)
            self._is_hurrying = not (ends_round or self._waits_for_player(self._table))
        beat = round(self._pacer.beat(events, self._view.table, speed), 3)
        self._next_step_at = now + beat
        return self._publish(events + self._banter.react(self._state, events, now), now, beat)

    def _publish(self, events: list[Event], now: float, beat: float = 0.0) -> list[Update]:
        self._set_clocks(now)
        return [Update(events, beat, self.seconds_left(now))] if events else []

    def _set_clocks(self, now: float) -> None:
        """A prompt is a step of its own, so its clock starts after the last card's beat."""
        view, table = self._view, self._view.table
        lacks_host = table is None and seating.lacks_host(view)
        self._host_due = (
            min(self._host_due, now + seating.HOST_PATIENCE) if lacks_host else math.inf
        )
        seconds = None
        if table and table.phase is BETTING:
            seconds = view.rules.bet_seconds
        elif table and table.turn and not table.seats[table.turn.seat].is_ai:
            seconds = view.rules.decision_seconds
        if table is None or seconds is None:
            self._timed, self._deadline = None, math.inf
        elif self._timed != (prompt := (table.phase, table.round, table.prompts)):
            self._timed, self._deadline = prompt, now + seconds
