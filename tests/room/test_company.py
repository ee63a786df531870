"""Absence, bans, names, avatars, titles, rematches, and whose lines are kept."""

import pytest

from game.net.protocol import MAX_REPLY_BYTES, encode
from game.room.chat import MAX_CHAT_LENGTH, speak
from game.room.errors import StaleError
from game.room.events import LINES_KEPT
from game.room.members import AVATARS, LineKind
from game.room.messages import AddBot, ChangeAvatar, GiveUpSeat, Rematch, RemoveMember, Start
from rules.legality import RefusedError
from rules.replay import result_of
from rules.standings import standings
from rules.view import Phase
from sprites import portraits
from tests.tables import Sitting, chips


def window_length(sitting, *ready):
    """Of the next window, in which these players sit out at once."""
    sitting.until(lambda: sitting.table.phase is Phase.BETTING)
    opened, number = sitting.now, sitting.table.round
    for player in ready:
        sitting.bet(player, 0)
    sitting.until(lambda: (sitting.table.round, sitting.table.phase) != (number, Phase.BETTING))
    return round(sitting.now - opened)


def member(sitting, player):
    return sitting.room.state.member_for(player)


def win(sitting, player, stack=2000):
    """Ends the game with this player ahead."""
    seat = sitting.table.seats[sitting.seat(player)]
    seat.stack, seat.has_played = chips(stack), True
    sitting.until(lambda: sitting.view.is_over)


def test_21_a_dropped_player_holds_up_one_window_and_no_more_until_they_return():
    sitting = Sitting(("ann", "bob")).start()
    for _ in range(2):
        sitting.room.drop("bob", sitting.now)
        assert [window_length(sitting, "ann") for _ in range(3)] == [20, 0, 0]
        sitting.room.join("bob", "bob", "halo", sitting.now)
        assert [window_length(sitting, "ann") for _ in range(2)] == [20, 20]


def test_21_a_banned_player_holds_up_no_window_not_even_the_open_one():
    sitting = Sitting(("ann", "bob")).start()
    sitting.room.drop("bob", 0)
    sitting.room.ban("bob", 0)
    assert [window_length(sitting, "ann") for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("stack", [1000, 5])
def test_21_with_no_player_present_every_window_runs_in_full(stack):
    sitting = Sitting(("ann", "bob"), ["basil"]).start()
    for player in ("ann", "bob"):
        sitting.table.seats[sitting.seat(player)].stack = chips(stack)
        sitting.room.drop(player, 0)
    sitting.room.ban("bob", 0)
    assert [window_length(sitting) for _ in range(3)] == [20, 20, 20]


def test_a_banned_leader_has_no_rank_and_no_title_in_the_room_or_its_record():
    sitting = Sitting(("ann", "bob")).start("Ts Th 9c Td Tc 9d")
    sitting.bet("ann", 10)
    sitting.bet("bob", 500)
    sitting.until(lambda: sitting.table.round == 2)
    sitting.room.drop("bob", sitting.now)
    sitting.room.ban("bob", sitting.now)
    sitting.until(lambda: sitting.view.is_over)
    ann, bob = sitting.seat("ann"), sitting.seat("bob")
    ranks = [(row.seat, row.rank, row.score.number) for row in standings(sitting.table)]
    assert ranks == [(ann, 1, 1010), (bob, None, 1500)]
    assert sitting.table.winners == result_of(sitting.view.record()).winners == [ann]


def test_a_player_whose_ban_is_lifted_is_ranked_again_on_coming_back():
    sitting = Sitting(("ann", "bob")).start()
    sitting.room.drop("bob", 0)
    sitting.room.ban("bob", 0)
    sitting.room.join("bob", "bob", "halo", 0)
    win(sitting, "bob")
    assert sitting.table.winners == [sitting.seat("bob")]


def test_28_no_two_players_share_an_avatar():
    sitting = Sitting(("ann", "bob", "cy", "di", "ed", "flo"))
    assert [one.portrait for one in sitting.view.members] == list(AVATARS[:6])
    with pytest.raises(RefusedError, match="ann has that avatar"):
        sitting.send("bob", ChangeAvatar("newsboy"))
    sitting.send("bob", ChangeAvatar("scarf"))
    assert member(sitting, "bob").portrait == "scarf"
    assert AVATARS == portraits.AVATARS


def test_28_a_name_is_drawn_once_for_each_press_and_only_before_the_start():
    sitting = Sitting()
    sitting.room.rename("ann", "ann", "Jade Owl", 0)
    with pytest.raises(StaleError):
        sitting.room.rename("ann", "ann", "Amber Fox", 0)
    with pytest.raises(RefusedError, match="only before the start"):
        sitting.start().room.rename("ann", "Jade Owl", "Amber Fox", 0)
    assert member(sitting, "ann").name == "Jade Owl"


def test_titles_are_counted_across_rematches_and_outlast_a_seat():
    sitting = Sitting(("ann", "bob"))
    for game, winner in enumerate(("bob", "ann", "bob"), 1):
        win(sitting.start(), winner)
        sitting.send("ann", Rematch(game))
    sitting.send("bob", GiveUpSeat())
    sitting.room.join("bob", "another name", "halo", sitting.now)
    assert [one.titles for one in sitting.view.members] == [1, 2]


def test_a_shared_title_counts_for_each_and_an_ai_keeps_its_count():
    sitting = Sitting(bots=["basil"]).start()
    sitting.until(lambda: (sitting.table.round, sitting.table.phase) == (20, Phase.SETTLED))
    for seat in sitting.table.seats:
        seat.stack, seat.has_played = chips(1500), True
    sitting.until(lambda: sitting.view.is_over)
    for command in (Rematch(1), RemoveMember(2), AddBot("basil")):
        sitting.send("ann", command)
    assert [one.titles for one in sitting.view.members] == [1, 1]


@pytest.fixture
def reopened():
    """Ann has asked for a rematch. Bob's client can answer, and Cy's is too old to."""
    sitting = Sitting(("ann", "bob", "cy")).start()
    for player in ("ann", "bob"):
        sitting.room.join(player, player, "halo", 0, can_answer=True)
    win(sitting, "ann")
    sitting.send("ann", Rematch(1))
    return sitting


def test_a_guest_is_asked_about_a_rematch_until_they_answer(reopened):
    assert [one.is_asked for one in reopened.view.members] == [False, True, False]
    reopened.send("bob", Rematch(1))
    assert not member(reopened, "bob").is_asked
    with pytest.raises(StaleError):
        reopened.send("bob", Rematch(1))


def test_a_guest_who_has_not_answered_keeps_the_seat_and_joins_by_betting(reopened):
    reopened.send("ann", Start())
    assert member(reopened, "bob").is_asked
    reopened.bet("bob", 10)
    assert not member(reopened, "bob").is_asked


def test_a_guest_removed_before_answering_may_sit_down_again(reopened):
    reopened.send("ann", RemoveMember(2))
    reopened.room.join("bob", "bob", "halo", reopened.now)
    assert member(reopened, "bob").id == 4


def test_a_players_lines_make_way_only_for_their_own():
    sitting = Sitting(("ann", "bob"), ["basil"])
    state, (ann, bob, basil) = sitting.room.state, sitting.view.members
    for kind, speaker, count in (
        (LineKind.CHAT, ann, LINES_KEPT),
        (LineKind.CHAT, bob, 100),
        (LineKind.BANTER, basil, 100),
        (LineKind.COMMENTARY, None, 100),
    ):
        for number in range(count):
            speak(state, kind, speaker, str(number))
    kept = [(line.name, int(line.text)) for line in sitting.view.lines]
    assert kept == [
        *(("ann", number) for number in range(30)),
        *((name, number) for name in ("bob", "Dealer") for number in range(70, 100)),
    ]


def test_the_longest_talk_still_fits_in_one_snapshot():
    sitting = Sitting([f"Long Name {number:2}" for number in range(6)])
    room = sitting.room

    def fill(speakers):
        for speaker in speakers:
            for _ in range(LINES_KEPT + 1):
                speak(room.state, LineKind.CHAT, speaker, "\N{GRINNING FACE}" * MAX_CHAT_LENGTH)

    for number in range(6, 12):
        fill(sitting.view.members[:1])
        sitting.send(sitting.view.members[0].name, GiveUpSeat())
        room.join(f"Long Name {number:2}", f"Long Name {number:2}", "halo", 0)
    fill(sitting.view.members)
    sitting.start()
    while not sitting.view.is_over:
        for player in sitting.view.members:
            sitting.bet(player.name, 11)
        number = sitting.table.round
        sitting.until(lambda n=number: sitting.view.is_over or sitting.table.round > n)
    assert len(encode(room.snapshot(None, sitting.now))) < MAX_REPLY_BYTES
