from contextlib import closing
from datetime import timedelta

import pytest

from game.club.circuit import MATCH_BY_ID, MATCHES
from game.club.occasions import daily_room, match_room, occasion_of
from game.club.progress import Finish, share_text
from game.club.trophies import TROPHY_BY_ID
from game.room.bots.policy import Level
from game.room.messages import Act, Offer, Ready
from game.room.state import Keys
from game.store.store import Store
from rules.chips import Chips
from rules.formats import ROUND_CHOICES, Clocks
from rules.hands import Action
from rules.replay import Replay, result_of
from rules.view import Phase
from sprites.card_backs import CARD_BACKS
from tests.club.playing import DAY, begin_daily, begin_match, play_out, win
from tests.store.playing import open_game, open_tournament, play_rounds


@pytest.fixture
def store():
    with closing(Store(None)) as store:
        yield store


def first_cards(view):
    """By round and seat. The dealer's up card is under None."""
    return {
        (table.round, seat): cards
        for table in Replay(view.record()).settled_rounds()
        for seat, cards in (
            (None, table.dealer.cards[:2]),
            *(
                (one, table.dealt[n :: len(table.playing) + 1][:2])
                for n, one in enumerate(table.playing)
            ),
        )
    }


def play_badly(channel):
    """Sits out every third round, and hits everything."""
    while not channel.view.is_over:
        table = channel.view.table
        if table.phase is Phase.BETTING:
            channel.send(Offer(table.round, Chips.of(50 * bool(table.round % 3))), 0)
            channel.send(Ready(table.round), 0)
        elif table.turn and not table.seats[table.turn.seat].is_ai:
            channel.send(Act(table.turn.prompt, Action.HIT), 0)
        channel.poll(0)
    return channel.view


@pytest.mark.parametrize("later", range(4))
def test_a_days_first_cards_are_the_same_whatever_was_done_before(store, later):
    day = DAY + timedelta(later)
    careful = first_cards(play_out(begin_daily(store, day)))
    wild = first_cards(play_badly(begin_daily(store, day)))
    shared = careful.keys() & wild.keys()
    assert shared != careful.keys()
    assert len(shared) > 30
    assert {key: careful[key] for key in shared} == {key: wild[key] for key in shared}


def test_a_dates_deal_never_changes_and_the_next_is_another(store):
    one, other = (play_out(begin_daily(store, DAY + timedelta(n))) for n in range(2))
    assert [member.portrait for member in one.members] == ["halo", "odette", "ines", "hugo"]
    assert one.ledger.recent[0].cards.startswith("Qd Tc Jc 8d Td 2c Qc Qd 9c 7s")
    assert one.ledger.recent[0].cards != other.ledger.recent[0].cards
    assert result_of(one.record()).over


def test_only_the_first_attempt_counts_and_its_result_tells_no_card(store):
    first = play_badly(begin_daily(store))
    play_out(begin_daily(store))
    finish = store.achievements.progress.dailies[DAY]
    assert finish.room == first.id
    assert share_text(DAY, finish) == (
        f"Soft Seventeen daily deal, 14 March 2027\n♠ {finish.place} with {finish.chips} chips"
    )


@pytest.mark.parametrize("match", MATCHES, ids=lambda match: match.id)
def test_a_match_seats_what_it_says_and_replays(store, match):
    view = play_out(begin_match(store, match))
    openings = {
        one.portrait: tally.opening.whole
        for one, tally in zip(view.members, view.ledger.tallies, strict=True)
    }
    assert openings == {"halo": match.stack} | {one.character: one.stack for one in match.opponents}
    assert (occasion_of(view.id), view.rules.round_limit in ROUND_CHOICES) == (match, True)
    assert result_of(store.record(store.list_games(0, 1)[0].id)).over
    assert len(store.achievements.progress.matches[match.id]) == 1


def test_the_ladder_ends_against_experts_and_gives_every_back():
    state = match_room(MATCHES[-1], Keys.fresh(1), "halo", Clocks.OFF)
    assert list(state.levels.values()) == [Level.EXPERT] * 5
    assert [match.reward for match in MATCHES if match.reward] == list(CARD_BACKS)
    assert daily_room(DAY, "halo", Clocks.OFF).view.level is Level.NORMAL


def test_a_win_opens_the_next_rung_and_goes_on_the_record(store):
    progress = store.achievements.progress
    assert [progress.is_open(match) for match in MATCHES[:3]] == [True, False, False]
    win(store, MATCHES[0])
    assert [progress.is_open(match) for match in MATCHES[:3]] == [True, True, False]
    assert (progress.record_against("basil")[0], progress.record_against("vera")) == (1, (0, 0))


def test_the_whole_circuit_can_be_won_and_brings_its_trophies(store):
    for match in MATCHES:
        win(store, match)
    progress = store.achievements.progress
    assert {"circuit", "everyone", "book"} <= progress.trophies.keys() <= TROPHY_BY_ID.keys()
    assert progress.next_match is None


def test_outlasting_the_rival_is_not_enough_for_the_last_match():
    second, first = (Finish("", rank, 6, Chips.of(990), ("vera",), ()) for rank in (2, 1))
    assert [one.wins(MATCHES[-1]) for one in (second, first)] == [False, True]
    assert second.wins(MATCH_BY_ID["library"])


def test_each_kind_of_game_keeps_its_own_save(store):
    games = {
        "solo": open_game(store),
        "tournament": open_tournament(store),
        "circuit": begin_match(store),
        "daily": begin_daily(store),
    }
    for slot, channel in games.items():
        play_rounds(channel, 1)
        assert store.load(slot).view.id == channel.view.id
