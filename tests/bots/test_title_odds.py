import json

import msgspec
import pytest

from game.cli.console import CommandError
from game.cli.parser import console_command, parse
from game.room.arena import play_game, policy_named
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.title.bets import bet_odds, judge_bet
from game.room.title.chances import title_odds
from game.room.title.plays import judge_with_title, play_odds
from game.room.title.puzzles import CLEARLY, make_puzzle
from game.room.title.reading import Habits, Reading
from game.room.title.review import openings, review_title
from game.title_words import chance_words, reason_for
from rules.coaching.review import judge
from rules.formats import tournament_rules
from rules.hands import Action
from rules.record_reader import read_record
from rules.records import Record, RoundRecord, SeatRecord
from rules.replay import Replay, result_of
from tests.bots.tables import betting, deciding
from tests.coaching.games import typed

CAST = ["marlowe", "odette", "zelda", "ines", "vera", "hugo"]


def arena_game(level=Level.NORMAL, rounds=5, number=0):
    policies = [policy_named(name, level) for name in CAST]
    return play_game(policies, 7, number, tournament_rules(rounds)).record(CAST)


def last_round(bets, cards, moves, stacks=(1000, 1200)):
    seats = [SeatRecord("You", stack=stacks[0]), SeatRecord("Ines", True, stacks[1])]
    return Record.under(tournament_rules(1), seats, [RoundRecord(bets, cards, moves)])


TOO_SMALL = last_round((20, 50), "Ts Th 9c Td 9h 8s", "stand stand")


def run(capsys, *words):
    arguments = parse([str(word) for word in words])
    console_command(arguments)(arguments)
    return capsys.readouterr().out


def test_equal_seats_have_equal_chances_and_chips_raise_them():
    assert title_odds(betting([1000] * 4, 1).view) == pytest.approx([0.25] * 4, abs=0.03)
    odds = title_odds(betting([600, 1000, 1500, 5], 15).view)
    assert odds[2] > odds[1] > odds[0] > odds[3]


@pytest.mark.parametrize("stacks", [[1000], [5, 10], [10**12, 10**12 - 0.5, 10]])
@pytest.mark.parametrize("rounds", [1, 3, 1000])
def test_any_length_seat_count_and_stacks(stacks, rounds):
    view = betting(stacks, 1, rules=tournament_rules(rounds)).view
    assert sum(title_odds(view, effort=4000)) == pytest.approx(1)


def test_the_chances_add_up_at_every_step_and_end_with_the_winners():
    replay = Replay(arena_game())
    for _ in replay.steps():
        odds = title_odds(replay.view, effort=500)
        assert sum(odds) == pytest.approx(1)
    assert [seat for seat, chance in enumerate(odds) if chance] == replay.view.winners


def test_the_cards_showing_count():
    def chance(own, other):
        return title_odds(deciding([1000, 1000], [100, 100], [own, other], "8").view)[0]

    assert chance("T K", "T 6") > 0.75 > 0.25 > chance("T 6", "T K")


def test_a_seat_that_never_plays_or_is_banned_cannot_win():
    view = betting([2000, 1000, 3000]).view
    view.seats[0].has_played, view.seats[2].is_banned = False, True
    assert bet_odds(view, 0, [0, 10, 0], [0, 10]) == [0, pytest.approx(1)]
    assert title_odds(view)[2] == 0


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_the_bets_tell_experts_from_seats_of_habit(level):
    *_, (view, reading) = openings(arena_game(level, 20))
    assert reading.expert_chances(view) == pytest.approx([int(level is Level.EXPERT)] * 6, abs=0.1)


def test_small_bets_are_not_taken_for_an_expert_s_wait():
    cast = ["basil", "odette", "vera", "zelda", "marlowe", "hugo"]
    for number in range(5):
        record = play_game([*map(policy_named, cast)], 7, number).record(cast)
        view, reading = next(one for one in openings(record) if one[0].round == 6)
        assert max(reading.expert_chances(view)) < 0.2


@pytest.mark.parametrize(
    ("stacks", "bets", "hands"),
    [
        ([1000, 1150], [100, 10], ["T 8", "T K"]),  # it must double
        ([1000, 1010], [100, 100], ["T 8", "T 9"]),  # it must draw to 18
        ([1200, 1000], [150, 10], ["6 5", "T K"]),  # it must not double
    ],
)
def test_an_expert_is_expected_to_play_its_last_hand_for_the_title(stacks, bets, hands):
    view = deciding(stacks, bets, hands, "7").view
    experts = Reading((Habits(expert_evidence=1e6),) * 2)
    assert title_odds(view, experts)[0] == pytest.approx(max(play_odds(view).values()), abs=0.03)


def test_no_forecast_depends_on_later_rounds():
    record = arena_game(rounds=3)
    opening = msgspec.structs.replace(record, rounds=record.rounds[:2])
    assert review_title(opening, 0).rounds == review_title(record, 0).rounds[:2]


def test_a_safe_lead_is_not_risked():
    verdict = judge_bet(betting([1500, 1000]).view, 0, [500, 100])
    assert verdict.best_odds == pytest.approx(1)
    assert verdict.best_bet <= 145
    assert verdict.bet_odds < 0.9


def test_a_last_bet_that_cannot_catch_the_leader_is_a_mistake_with_its_reason():
    (slip,) = review_title(TOO_SMALL, 0).slips
    assert (slip.chosen, slip.odds) == (20, 0)
    assert slip.best > 250
    assert "Ines ends on 1,250" in reason_for(slip, 0, ["You", "Ines"])


def test_a_play_for_the_title_is_no_mistake_in_the_last_round_only():
    def verdicts(number):
        view = deciding([1000, 1150], [100, 10], ["T 8", "T K"], "7", round_number=number).view
        return [how(view, Action.DOUBLE).is_mistake for how in (judge, judge_with_title)]

    assert (verdicts(20), verdicts(10)) == ([True, False], [True, True])


def test_puzzles_have_one_clear_answer_and_a_reason():
    for number in range(8):
        puzzle = make_puzzle(b"key", number)
        second, best = sorted(puzzle.odds.values())[-2:]
        assert best - second >= CLEARLY
        assert isinstance(puzzle.best, Action) == bool(number % 2)
        assert all(reason_for(puzzle.against(one), puzzle.seat, CAST) for one in puzzle.odds)


def test_only_a_certainty_reads_as_one():
    assert [*map(chance_words, (0, 0.004, 0.5, 0.996, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_an_expert_is_not_described_by_a_style_that_it_drops():
    marlowe = CHARACTERS["marlowe"]
    assert marlowe.style_at(Level.NORMAL) == marlowe.style != marlowe.style_at(Level.EXPERT)


def test_the_arena_s_records_replay_to_its_result_and_can_be_reviewed(capsys, tmp_path):
    path, one = tmp_path / "games.jsonl", tmp_path / "game.json"
    flags = "--seats", "expert,vera", "--tournaments", 4, "--seed", 1, "--rounds", 3, "--json"
    shares = json.loads(run(capsys, "arena", *flags, "--records", path))
    assert shares == json.loads(run(capsys, "arena", *flags))
    records = [read_record(line) for line in path.read_bytes().splitlines()]
    winners = [record.seats[seat].name for record in records for seat in result_of(record).winners]
    assert winners.count("Vera") / 4 == shares["seats"][1]["title_share"]
    one.write_bytes(msgspec.json.encode(records[0]))
    review = json.loads(run(capsys, "review", one, "--seat", 1, "--json"))
    assert review["seat"] == 1
    assert review == json.loads(run(capsys, "review", path, "--game", 1, "--seat", 1, "--json"))
    with pytest.raises(CommandError, match="one game a line: choose one with --game"):
        run(capsys, "review", path)
    with pytest.raises(CommandError, match="no game 5"):
        run(capsys, "review", path, "--game", 5)
    for found, played in zip(review["rounds"], records[0].rounds, strict=True):
        assert set(found) == {"odds", "bet", "bet_odds", "best_bet", "best_odds"}
        assert found["bet"] == played.bets[1]
        assert found["best_odds"] >= found["bet_odds"]


def test_the_commands_explain_bad_input(capsys, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(msgspec.json.encode(TOO_SMALL))
    assert "Better: Bet" in run(capsys, "review", path)
    with pytest.raises(CommandError, match="last seat is 1"):
        run(capsys, "review", path, "--seat", 2)
    path.write_bytes(msgspec.json.encode(typed(((20,), "Ts 9c Td 8s", "stand"))))
    with pytest.raises(CommandError, match="needs a tournament"):
        run(capsys, "review", path)
    with pytest.raises(CommandError, match="missing"):
        run(capsys, "arena", "--seats", "vera", "--records", tmp_path / "missing" / "games")
