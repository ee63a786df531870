"""Rounds a CPU second, beside the blackjack21 package: ``python -m tests.benchmarks.rounds``."""

import random
import statistics
import sys
import time

import blackjack21

from rules.rulesets import SOLO
from rules.simulation import simulate
from rules.strategy import CHART
from tests.benchmarks.report import judge

ROUNDS = 40_000
RUNS = 9

PLAIN_CHART = {(cell.kind.value, *cell[1:]): advice.value for cell, advice in CHART.items()}
NETS = {"blackjack": 1.5, "player_win": 1, "dealer_bust": 1, "push": 0}


def ours(seed):
    return simulate(SOLO, ROUNDS, seed).mean


def theirs(seed):
    """The solo rules and the same chart, with the least work that this package needs."""
    random.seed(seed)
    deck = blackjack21.Deck(blackjack21.DEFAULT_SUITS, count=6)
    table = blackjack21.Table(
        [("You", 10)], deck, on_round_reset=lambda: deck.reset() if len(deck) < 180 else None
    )
    nets = {result: NETS.get(result.name.lower(), -1) for result in blackjack21.GameResult}
    net = 0
    for _ in range(ROUNDS):
        table.start_game()
        up = table.dealer.hand[0].value % 11 or 1
        while (hand := table.current_hand) is not None and not hand.is_complete:
            advice = their_advice(hand, up, may_split=len(table[0].hands) < SOLO.max_hands)
            if advice == "P":
                table.split()
            elif advice in "Dd" and len(hand) == 2:
                table.double_down()
            elif advice in "Sd":
                table.stand()
            else:
                table.hit()
        net += sum(nets[hand.result] * hand.bet for hand in table[0].hands)
    return net / 10 / ROUNDS


def their_advice(hand, up, may_split):
    if may_split and len(hand) == 2 and hand[0].rank == hand[1].rank:
        return PLAIN_CHART["pair", hand[0].value % 11 or 1, up]
    total = hand.total
    is_soft = total != sum(card.value % 11 or 1 for card in hand)
    return PLAIN_CHART["soft" if is_soft else "hard", total, up]


def main():
    rates, means = {ours: [], theirs: []}, {ours: [], theirs: []}
    for seed in range(RUNS):
        for play in rates:
            began = time.process_time()
            means[play].append(play(seed))
            rates[play].append(ROUNDS / (time.process_time() - began))
    own, baseline = (statistics.median(rate) for rate in rates.values())
    print("Net per bet, ours and theirs:", *(f"{statistics.mean(m):+.2%}" for m in means.values()))
    figure = f"{own:,.0f} ({own / baseline:.2f}x)"
    is_met = own >= 1.2 * baseline
    return not judge("Rounds a CPU second", figure, f"{baseline:,.0f}", "1.2x", is_met)


if __name__ == "__main__":
    sys.exit(main())
