"""Reviews filed rounds on a thread of its own, a batch at a time.

A game's row says how far its review has come, and moves on in the same transaction as its totals.
So after a kill the work goes on where it stopped, and no round counts twice.
"""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import msgspec
from msgspec import Struct, structs

from game.room.title.plays import judge_with_title
from game.store import history, reviews
from game.store.table_names import rules_named
from rules.cards import Card, format_cards, parse_cards
from rules.chips import Chips
from rules.coaching.review import RoundReview, RoundStart, review_round
from rules.records import RoundRecord
from rules.rulesets import Ruleset

BATCH_ROUNDS = 40


class _Batch(Struct, frozen=True, kw_only=True):
    game: int
    rules: Ruleset
    seat: int
    reviewed: int
    """The rounds before this batch."""
    stacks: tuple[float, ...]
    discards: str
    rounds: list[bytes]
    contenders: frozenset[int]
    """In a tournament, the seats that played before this batch."""


_Reviewed = tuple[list[RoundReview], str]
"""A batch's reviews, and the discards after it."""


class Reviewer:
    """Only the caller's thread touches the database."""

    def __init__(self, on_damage: Callable[[], None]) -> None:
        self.is_up_to_date = False
        self._on_damage = on_damage
        self._thread = ThreadPoolExecutor(1, "reviewer")
        self._job: tuple[_Batch, Future[_Reviewed]] | None = None

    def wake(self) -> None:
        """More rounds have been filed."""
        self.is_up_to_date = False

    def forget(self) -> None:
        """The batch in hand came from a database that is no longer open."""
        self._job = None

    def move_on(self, connection: sqlite3.Connection) -> bool:
        """Write a finished batch and hand out the next. Says whether nothing is left to do."""
        if self._job and not self._job[1].done():
            return False
        # If the disk fails below, rest until the next round rather than try at every step.
        job, self._job, self.is_up_to_date = self._job, None, True
        if job:
            self._write(connection, *job)
        row = connection.execute(
            "SELECT id, rules, own_seat, reviewed, discards, first_round FROM games "
            "WHERE reviewed < rounds ORDER BY id DESC LIMIT 1"
        ).fetchone()
        if row:
            self._hand_out(connection, *row)
            self.is_up_to_date = False
        return self.is_up_to_date

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _hand_out(
        self,
        connection: sqlite3.Connection,
        game: int,
        rules: str,
        seat: int,
        reviewed: int,
        discards: str,
        first_round: int,
    ) -> None:
        try:
            ruleset = rules_named(rules)
            stacks = history.stacks_after(connection, game, reviewed)
            contenders: frozenset[int] = frozenset()
            if ruleset.round_limit:
                # The history numbers an entry's rounds from 1, even if the game began earlier.
                limit = max(ruleset.round_limit - first_round + 1, 1)
                ruleset = structs.replace(ruleset, round_limit=limit)
                earlier = history.browse_game(connection, game).rounds[:reviewed]
                contenders = frozenset(
                    number
                    for number in range(len(stacks))
                    if first_round > 1 or any(played.bets[number] for played in earlier)
                )
        except (IndexError, ValueError, msgspec.DecodeError):
            self._pass_over(connection, game)
            return
        query = "SELECT record FROM rounds WHERE game = ? AND number > ? ORDER BY number LIMIT ?"
        rounds = [played for (played,) in connection.execute(query, (game, reviewed, BATCH_ROUNDS))]
        if not rounds:
            self._pass_over(connection, game)
            return
        batch = _Batch(
            game=game,
            rules=ruleset,
            seat=seat,
            reviewed=reviewed,
            stacks=stacks,
            discards=discards,
            rounds=rounds,
            contenders=contenders,
        )
        self._job = batch, self._thread.submit(_review, batch)

    def _write(
        self, connection: sqlite3.Connection, batch: _Batch, outcome: Future[_Reviewed]
    ) -> None:
        try:
            found, discards = outcome.result()
        except (ValueError, msgspec.DecodeError):
            self._pass_over(connection, batch.game)
            return
        moved = connection.execute(
            "UPDATE games SET reviewed = reviewed + ?, discards = ? WHERE id = ?",
            (len(batch.rounds), discards, batch.game),
        )
        if moved.rowcount:  # or the game was deleted meanwhile
            reviews.add_reviews(connection, batch.game, found)

    def _pass_over(self, connection: sqlite3.Connection, game: int) -> None:
        connection.execute("UPDATE games SET reviewed = rounds WHERE id = ?", (game,))
        self._on_damage()


def _review(batch: _Batch) -> _Reviewed:
    found, stacks, contenders = [], batch.stacks, batch.contenders
    discards: tuple[Card, ...] = tuple(parse_cards(batch.discards))
    for number, data in enumerate(batch.rounds, batch.reviewed + 1):
        played = msgspec.json.decode(data, type=RoundRecord)
        chips = tuple(Chips.from_number(stack) for stack in stacks)
        start = RoundStart(
            rules=batch.rules,
            round=number,
            stacks=chips,
            discards=discards,
            contenders=tuple(contenders),
        )
        if review := review_round(start, played, batch.seat, judge_with_title):
            found.append(review)
        contenders |= {seat for seat, bet in enumerate(played.bets) if bet}
        stacks = played.stacks or ()
        discards += tuple(parse_cards(played.cards))
        if batch.rules.calls_for_shuffle(len(discards)):
            discards = ()
    return found, format_cards(discards)
