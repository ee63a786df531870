"""How long the kiosk's game lasts: ``python -m tests.benchmarks.arcade``. Exits with 1 on a miss.

From the first bet being asked for to the podium, on a fake clock at normal speed. The visitor
bets 50, hits below 17 and never hurries. An ordinary one takes 5 s over each bet and decision.
"""

import statistics
import sys

from game.cast import load_script
from game.room.bots.policy import Level, legal_bet
from game.room.messages import Act, Offer, Ready
from game.room.openings import LOCAL_ACCOUNT, tournament_room
from game.room.room import Room
from game.room.state import Keys
from rules.hands import Action
from scenes.kiosk.cabinet import ARCADE
from scenes.table_scene import LAST_LOOK_SECONDS
from tests.benchmarks.report import judge, percentile

GAMES = 200
ORDINARY_SECONDS = 5
TARGET_SECONDS = (165, 195)


def game_seconds(seed, thinking):
    state = tournament_room(Keys.fresh(seed), "halo", Level.NORMAL, ARCADE)
    room, now = Room(state, load_script(), 0), 0
    room.start(now)
    table, seat = room.view.table, room.view.members.index(room.view.players[0])
    while not room.view.is_over:
        if table.turn and table.turn.seat == seat:
            now += thinking
            total = table.seats[seat].hands[table.turn.hand].total
            commands = [Act(table.turn.prompt, Action.HIT if total < 17 else Action.STAND)]
        elif seat in room.view.seats_to_bet(is_ai=False):
            now += thinking
            commands = [Offer(table.round, legal_bet(table, seat, 50)), Ready(table.round)]
        else:
            now, commands = max(now, room.wake_at), []
            room.tick(now)
        for command in commands:
            room.handle(LOCAL_ACCOUNT, command, now)
    return now + LAST_LOOK_SECONDS


def main():
    medians = {}
    for thinking in (0, 3, ORDINARY_SECONDS, 8, 10):
        lengths = [game_seconds(seed, thinking) for seed in range(GAMES)]
        medians[thinking] = statistics.median(lengths)
        spread = f"{percentile(lengths, 0.05):.0f} to {percentile(lengths, 0.95):.0f} s"
        print(f"{thinking:2} s a decision: median {medians[thinking]:.0f} s, nine in ten {spread}")
    (least, most), ordinary = TARGET_SECONDS, medians[ORDINARY_SECONDS]
    target = f"{least} to {most} s"
    return not judge(
        "An ordinary visit", f"{ordinary:.0f} s", None, target, least <= ordinary <= most
    )


if __name__ == "__main__":
    sys.exit(main())
