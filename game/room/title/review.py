"""A tournament looked back on: the chances round by round, and the choices that cost most."""

from collections.abc import Iterator
from copy import deepcopy

from msgspec import Struct

from game.room.bots.policy import rounds_left
from game.room.title.bets import BetVerdict, is_mistake, judge_bet
from game.room.title.chances import title_odds
from game.room.title.plays import play_odds
from game.room.title.reading import Reading
from rules.events import BetsPlaced
from rules.hands import Action
from rules.records import Record
from rules.replay import Replay, next_move
from rules.view import Phase, TableView

COSTLY_EARLY_BET = 0.03
"""Before the last round, chances are sampled, so a smaller loss may be noise."""


class RoundOdds(Struct, frozen=True):
    round: int
    odds: list[float]
    """Each seat's chance before the round's bets."""
    verdict: BetVerdict


class Slip(Struct, frozen=True, kw_only=True):
    """A bet or a last-round play that gave up part of the title."""

    view: TableView
    """As the choice was made."""
    bets: tuple[int, ...]
    chosen: int | Action
    odds: float
    best: int | Action
    best_odds: float

    @property
    def cost(self) -> float:
        return self.best_odds - self.odds


class TitleReview(Struct, frozen=True):
    seat: int
    rounds: list[RoundOdds]
    closing_odds: list[float]
    """After the last round on record."""
    slips: list[Slip]
    """The costliest first."""


def review_title(record: Record, seat: int, first_round: int = 1) -> TitleReview:
    """Raises RecordError at a broken rule. For part of a game, give its first round's number."""
    for _ in Replay(record, first_round).steps():
        pass  # so that no illegal bet is weighed
    replay = Replay(record, first_round)
    view, rounds, slips = replay.view, [], []
    for each in view.seats:
        each.has_played = first_round > 1
    reading = Reading()
    for reading in _choices(replay, record, first_round):
        if view.phase is Phase.DEALING:
            continue
        played = record.rounds[view.round - first_round]
        if view.phase is Phase.BETTING:
            verdict = judge_bet(view, seat, played.bets, reading)
            rounds.append(RoundOdds(view.round, title_odds(view, reading), verdict))
            slip = _bet_slip(view, played.bets, verdict)
        elif view.turn and view.turn.seat == seat and (move := next_move(view, played)):
            slip = _play_slip(view, played.bets, move)
        else:
            continue
        slips += [slip] if slip else []
    slips.sort(key=lambda slip: -slip.cost)
    return TitleReview(seat, rounds, title_odds(view, reading), slips)


def moments(record: Record) -> Iterator[tuple[TableView, Reading]]:
    """The view around each round's bets and at each decision, and what the bets so far told.

    The view is reused.
    """
    replay = Replay(record)
    return ((replay.view, reading) for reading in _choices(replay, record, 1))


def openings(record: Record) -> Iterator[tuple[TableView, Reading]]:
    """The `moments` before each round's bets."""
    return ((view, reading) for view, reading in moments(record) if view.phase is Phase.BETTING)


def _choices(replay: Replay, record: Record, first_round: int) -> Iterator[Reading]:
    """Stops before and after each round's bets, and at each open decision."""
    view, reading = replay.view, Reading()
    end = first_round + len(record.rounds)
    if record.rounds:
        yield reading
    for events in replay.steps():
        if isinstance(events[0], BetsPlaced):
            reading = reading.after(view)
            yield reading
        elif view.turn or (view.phase is Phase.BETTING and view.round < end):
            yield reading


def _bet_slip(view: TableView, bets: tuple[int, ...], verdict: BetVerdict) -> Slip | None:
    is_exact = rounds_left(view) == 1
    if not (is_mistake(verdict.bet_odds, verdict.best_odds) if is_exact else _is_costly(verdict)):
        return None
    return Slip(
        view=deepcopy(view),
        bets=bets,
        chosen=verdict.bet,
        odds=verdict.bet_odds,
        best=verdict.best_bet,
        best_odds=verdict.best_odds,
    )


def _is_costly(verdict: BetVerdict) -> bool:
    return verdict.cost >= COSTLY_EARLY_BET


def _play_slip(view: TableView, bets: tuple[int, ...], move: Action) -> Slip | None:
    if rounds_left(view) != 1:
        return None
    odds = play_odds(view)
    best = next(iter(odds))
    if not is_mistake(odds[move], odds[best]):
        return None
    return Slip(
        view=deepcopy(view),
        bets=bets,
        chosen=move,
        odds=odds[move],
        best=best,
        best_odds=odds[best],
    )
