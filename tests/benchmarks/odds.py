"""How long the coach thinks: ``python -m tests.benchmarks.odds``. Exits with 1 on a miss.

Times are CPU time for a whole hint, its sentence included. Nothing is warmed up but the import
of NumPy, which is timed by itself, so the worst cases pay for building their tables.
"""

import statistics
import sys
import time
from importlib import import_module
from itertools import product

from rules.chance import key_from_seed
from rules.chips import Chips
from rules.coaching.advice import advise
from rules.coaching.question import Question
from rules.coaching.review import review_game
from rules.houses import parse_house
from rules.records import Record, RoundRecord, SeatRecord
from rules.rulesets import SOLO
from rules.simulation import play_out
from rules.strategy import basic_strategy, chart_for
from rules.table import Table
from rules.view import Seat
from tests.odds.tables import deal, deal_at_house

MEDIAN_TARGET_MS = 10
WORST_TARGET_MS = 250
ROUNDS = 2000
STACK = 1_000_000
RANKS = "23456789TA"
HOUSES = ("8D H17 RSA LS", "6D H17 RSA ENHC", "1D H17 RSA 85%")
"""The most hands and dealer's draws there can be, and the shoe that most often runs out."""


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def pairs(rules, stacks):
    """Every pair against every up card: the slowest decisions there are."""
    cases = product(stacks, RANKS, RANKS)
    return [Question.of(deal(f"{r} {r}", up, rules=rules, stack=stack)) for stack, r, up in cases]


def house_pairs(house, spares):
    """The same off a fresh shoe at a house, with so many stakes to spare."""
    shoe = "A23456789TTTT" * 4 * parse_house(house).decks
    questions = []
    for spare, rank, up in product(spares, RANKS, RANKS):
        unseen = shoe.replace(rank, "", 2).replace(up, "", 1)
        view = deal_at_house(house, rank * 2, up, unseen, "", "decline" * (up == "A"), spare)
        questions.append(Question.of(view))
    return questions


def played(rules=SOLO, seats=1):
    """The decisions of a game played by the chart, and the record of a solo one."""
    stacks = [Seat(Chips.of(STACK)) for _ in range(seats)]
    table = Table.open(rules, stacks, key_from_seed(1, "shoe"))
    record = Record(rules=SOLO.name, seats=[SeatRecord("You", stack=STACK)])
    questions = []

    def decide(view):
        questions.append(Question.of(view))
        return basic_strategy(view)

    for _ in range(ROUNDS):
        table.bet([rules.min_bet] * seats)
        play_out(table, decide)
        record.rounds.append(RoundRecord.of(table.view))
        while table.is_dealers_move:
            table.step()
    return questions, record


def report(name, questions):
    times = [milliseconds(advise, question) for question in questions]
    median, worst = statistics.median(times), max(times)
    slowest = questions[times.index(worst)]
    print(
        f"{name:<44}{len(times):>6,} hints   median {median:5.1f} ms   worst {worst:6.1f} ms"
        f" ({' '.join(card.rank for card in slowest.cards)} against {slowest.up.rank})"
    )
    return median, worst


def main():
    print(f"Importing NumPy, once: {milliseconds(import_module, 'numpy'):.0f} ms")
    questions, record = played()
    _, worst_pair = report("Solo, every pair, 3 stacks", pairs("solo", (1000, 30, 20)))
    median, worst_played = report("Solo, as dealt", questions)
    report("Tournament, every pair, 2 stacks", pairs("tournament", (1000, 50)))
    review = milliseconds(list, review_game(record, 0))
    print(f"Reviewing a round played by the chart: {review / ROUNDS:.2f} ms")
    medians, worsts = [median], [worst_pair, worst_played]
    for house in HOUSES:
        rules = parse_house(house)
        chart_for(rules)
        _, worst_pair = report(f"{house}, every pair, 7 stacks", house_pairs(house, range(1, 8)))
        median, worst_played = report(f"{house}, as dealt", played(rules, seats=2)[0])
        medians.append(median)
        worsts += [worst_pair, worst_played]
    is_met = max(medians) <= MEDIAN_TARGET_MS and max(worsts) <= WORST_TARGET_MS
    verdict = "met" if is_met else "MISSED"
    print(f"Targets (median {MEDIAN_TARGET_MS} ms, worst {WORST_TARGET_MS} ms): {verdict}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
