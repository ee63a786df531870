import json

import pytest

from game.relay.watch.own import own_frame
from game.relay.watch.parts import KeptParts
from game.relay.watch.picture import picture_frame
from game.room.events import Offered, Reopened, fold
from game.room.messages import Rematch, Start
from rules.chips import Chips
from scenes.table.captions import dealer_badge
from tests.tables import Sitting
from tests.watch.staging import Staged, crowded, waiting_room


def shown(view, clock=None):
    return json.loads(picture_frame(view, clock, 0.25))


def test_the_waiting_room_names_its_host_and_counts_free_seats():
    picture = shown(waiting_room(2))
    assert (picture["type"], picture["version"]) == ("Picture", 1)
    assert picture["seats"] == [
        {"name": "Amber Heron", "portrait": "newsboy", "note": "Host", "member": 1, "host": True},
        {"name": "Odette", "portrait": "odette", "note": "Lets her winnings ride", "member": 2}
        | {"ai": True},
    ]
    assert (picture["free_seats"], picture["seating"]) == (4, "4 seats are free.")
    assert "table" not in picture


def test_scripted_lines_are_labelled_and_chat_is_not():
    labels = [line.get("label") for line in shown(waiting_room())["chat"]]
    assert labels == ["SCRIPTED AI", "SCRIPTED", None]


@pytest.mark.parametrize("avatar", ["newer", "ring", "../logo/icon"])
def test_an_unknown_avatar_is_a_silhouette(avatar):
    view = waiting_room(1)
    view.members[0].portrait = avatar
    assert shown(view)["seats"][0]["portrait"] == "silhouette"


def test_bets_are_public_and_their_chips_add_up():
    view = Staged(3).view
    for offer in Offered(0, Chips.of(136), True), Offered(2, Chips.of(9), True):
        fold(view, offer)
    picture = shown(view, clock=12.5)
    first, second, third = picture["seats"]
    assert (first["bet"], first["bet_chips"], first["ready"]) == ("136", [100, 25, 10, 1], True)
    assert "bet" not in second
    assert (third["note"], "bet" in third) == ("Sitting out", False)
    assert picture["clock"] == {"left": 12.5, "length": 20}


def test_a_decision_shows_its_hand_its_clock_and_a_face_down_card():
    picture = shown(Staged(1).deal([20], "As 7c 6h 9d").play().view, clock=15)
    assert picture["table"]["dealer"] == {
        "cards": ["7c", None],
        "total": {"text": "Shows 7"},
        "spoken": "Seven of clubs and a card face down.",
    }
    assert picture["seats"][0]["hands"] == [
        {
            "cards": ["As", "6h"],
            "total": {"text": "Soft 17", "tone": "active"},
            "spoken": "Ace of spades and six of hearts: soft 17.",
        }
    ]
    assert (picture["status"], picture["detail"]) == ("Amber Heron to play", "Soft 17 against 7")
    assert picture["clock"] == {"left": 15, "length": 15}


def test_the_page_and_the_window_name_the_dealers_card_alike():
    view = Staged(1).deal([20], "9s Kc 6h 7d").play().view
    assert (
        shown(view)["table"]["dealer"]["total"]["text"] == dealer_badge(view.table)[0] == "Shows 10"
    )


def test_cards_that_lie_beside_the_next_bets_are_marked_as_past():
    staged = Staged(1).deal([10], "As 9c Kh 9d").play()
    assert "past" not in shown(staged.view)["table"]
    assert shown(staged.step().view)["table"]["past"] == "Previous round"


def test_no_byte_depends_on_the_hole_card_or_the_shoe():
    one, other = (Staged(1).deal([20], f"9s Ac 6h {rest}").play() for rest in ("2d 3d", "9h Ks"))
    assert picture_frame(one.view, 15, 0) == picture_frame(other.view, 15, 0)


@pytest.mark.parametrize(
    ("cards", "moves", "total", "net", "score"),
    [
        ("As 9c Kh 9d", "", "Blackjack", "+16.5", "1,016.5"),
        ("Ts 9c 9h Td", "stand", "19", "Push", "1,000"),
        ("Ts 9c 6h Td 8s", "hit", "Bust 24", "−11", "989"),
        ("5s 9c 6h Td Ks", "double", "21", "+22", "1,022"),
    ],
)
def test_a_settled_hand_shows_its_net(cards, moves, total, net, score):
    seat = shown(Staged(1).deal([11], cards).play(moves).view)["seats"][0]
    (hand,) = seat["hands"]
    assert (hand["total"]["text"], hand["aside"]["text"], seat["score"]) == (total, net, score)


def test_a_doubled_hand_shows_its_stake_twice_over():
    picture = shown(Staged(2).deal([30, 10], "5s 9h 9c 6h 9d Td Ks").play("double").view)
    assert picture["seats"][0]["hands"][0]["aside"] == {"text": "30 ×2", "tone": "stake"}
    assert picture["standings"][0]["note"] == "60 in play"


def test_a_shuffle_is_told_from_a_round_that_everyone_sits_out():
    assert shown(Staged(1).deal([0], "").play().view)["detail"] == "Everyone sits this round out"
    played = Staged(1).deal([10], "As 9c Kh 9d").play()
    played.view.table.shoe_left = 179
    assert shown(played.step().view)["status"] == "Shuffling"


def test_a_shared_title_labels_its_ai_and_leaves_a_non_player_unranked():
    played = Staged(3).deal([50, 50, 0], "Ts Th 9c Td Tc 9d").play("stand stand")
    picture = shown(played.sit_out_to_the_end().view)
    assert (picture["status"], picture["detail"]) == (
        "A shared title",
        "Amber Heron and Odette (AI)",
    )
    assert picture["results"]["winners"] == [0, 1]
    assert picture["results"]["stacks"][0] == [1000] + [1050] * 20
    assert picture["standings"][1:] == [
        {"seat": 1, "rank": 1, "change": {"text": "+50", "tone": "gain"}, "place": "1st"},
        {"seat": 2, "rank": None, "note": "Unranked"},
    ]


def test_nobody_wins_if_nobody_played_and_a_rematch_reopens_the_seats():
    view = Staged(2).sit_out_to_the_end().view
    assert shown(view)["detail"] == "Nobody was dealt a hand."
    fold(view, Reopened())
    assert (shown(view)["status"], shown(view)["free_seats"]) == ("Waiting for the rematch", 4)


def test_the_crowded_table_has_one_active_hand_among_twenty_four():
    hands = [hand for seat in shown(crowded().view)["seats"] for hand in seat["hands"]]
    assert [hand["total"].get("tone") for hand in hands] == [None] * 23 + ["active"]


@pytest.mark.parametrize("seed", range(3))
def test_parts_kept_from_earlier_pictures_never_go_stale(seed):
    sitting = Sitting(("ann", "bob"), ["ines", "zelda", "odette"], seed=seed).start()
    sitting.note(sitting.room.drop("bob", 0))
    sitting.bet("ann", 500)
    sitting.until(lambda: sitting.view.is_over)
    sitting.send("ann", Rematch(1))
    sitting.send("ann", Start())
    sitting.wait(40)
    view, kept = sitting.opening.view, KeptParts()
    for event in sitting.events:
        fold(view, event)
        kept.note(event, view)
        for seat, member in enumerate(view.members):
            own = own_frame(view, member)
            assert kept.own_frames.setdefault(seat, own) == own, event
        assert picture_frame(view, None, 0, kept) == picture_frame(view, None, 0)
