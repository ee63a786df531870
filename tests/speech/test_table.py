"""What is said at the table, and when."""

import re
from itertools import pairwise

import pytest

from game.captions import spoken_card
from game.room.messages import Say
from game.room.pace import Speed
from game.speech.pronounce import seconds_to_say
from game.store.preferences import Coaching, SpeechPace, SpokenSeats
from rules.cards import DECK
from scenes.speech.reading import lines_in
from sprites.canvas import Canvas
from tests.scenes.seated import sit, until
from tests.speech.listener import Listener

OWN_CARD = re.compile(r"(?:You|Dealer): (\w+ of \w+)")


def deal(game, cards, **table):
    """Gives all that is said up to the player's next prompt."""
    sit(game, cards, **table)
    game.listen()
    return play(game, *["4"] * bool(table.get("tournament")), "enter")


def play(game, *keys):
    stage = game.top.stage
    before = stage.own_turn, stage.table.round
    for key in keys:
        game.advance(0.25)
        game.take_heard()
        game.press(key)

    def is_asked():
        is_new = (stage.own_turn, stage.table.round) != before
        return is_new and (stage.own_turn or stage.can_bet)

    until(game, is_asked, step=0.1)
    return game.listen()


def test_a_round_is_told_card_by_card():
    with Listener(show_commentary=False) as game:
        assert deal(game, "Ts 9d 4h 7c 2s 9h") == (
            "Bet 10. You: ten of spades. Dealer: nine of diamonds. You: four of hearts. "
            "Your turn. Hard 14 against 9. Hit, stand or double? "
            "Press H for Hit; S for Stand; D for Double."
        )
        assert play(game, "h") == "You: two of spades. Hard 16 against 9. Hit or stand?"
        assert game.hear("d") == game.top.actions.buttons["double"].disabled_reason
        assert play(game, "s").startswith(
            "You stand. Dealer: seven of clubs, 16. Dealer: nine of hearts, bust with 25. "
            "You win 10. Round 2. You have 1,010 chips. Your bet is 10."
        )
        assert [game.hear(key) for key in ("3", "c")] == ["Bet 35.", "No bet."]


def test_split_hands_are_told_apart(game):
    assert "Pair of 8s, making 16, against 6. Hit, stand, double or split?" in deal(
        game, "8s 6d 8h Tc Td 5c Kh 2d"
    )
    assert "Your turn, hand 1 of 2. Hard 18 against 6." in play(game, "p")
    assert "Your turn, hand 2 of 2. Hard 13 against 6." in play(game, "s")
    assert game.hear("f5").startswith(
        "Hand 1: Eight of spades and ten of diamonds: 18. Hand 2: Eight of hearts and five of clubs"
    )
    ending = play(game, "h")
    assert "You: king of hearts, bust with 23. Hand 2: You lose 10." in ending
    assert "Dealer: two of diamonds, 18. Hand 1: You push." in ending


def test_a_house_offers_insurance(game):
    offer = deal(game, "Ts Ad 9h Kc", house="6D H17")
    assert "Hard 19 against an ace. Insurance? 5 wins 10 if the dealer has blackjack." in offer
    assert "I for Insure for 5; N for No insurance" in offer
    ending = play(game, "i")
    assert "Dealer: king of clubs, blackjack. Your insurance wins 10. You lose 10." in ending


def test_a_house_offers_surrender(game):
    assert "or surrender? Press" in deal(game, "Ts Td 6h 7c", house="6D H17 LS")
    assert play(game, "r").startswith("You surrender. You lose 5.")


@pytest.mark.parametrize(
    ("amount", "told"),
    [
        (None, ["has 20.", "doubles and has 18."]),
        (SpokenSeats.NOTHING, []),
        (
            SpokenSeats.EVERYTHING,
            [
                *("a ten.", "a five.", "a king, 20.", "a six, 11."),
                *("stands.", "doubles.", "a seven, 18.", "wins", "wins"),
            ],
        ),
    ],
)
def test_other_seats_are_told_as_fully_as_is_wanted(amount, told):
    chosen = {"spoken_seats": amount} if amount else {}
    with Listener(show_banter=False, show_commentary=False, **chosen) as game:
        view = sit(game, guests=2).stage.view
        own = view.seat_of(game.channel.you)
        first, second = ["Ts", "5s"], ["Ks", "6s"]
        first.insert(own, "9s")
        second.insert(own, "9h")
        deal(game, " ".join([*first, "7d", *second, "Tc", "7h"]), guests=2)
        play(game, "s")
        guest = "|".join(member.name for member in view.members if member.is_ai)
        heard = (re.match(rf"(?:{guest}):? (wins|.*)", said) for said in game.transcript)
        assert [said[1] for said in heard if said] == told


def test_the_keys_repeat_the_table_even_from_its_menu(game):
    deal(game, "Ts 9d 6h 7c")
    game.hear("escape")
    assert [game.hear(key) for key in ("f5", "f6", "f7", "f8")] == [
        "Ten of spades and six of hearts: 16. You have 1,000 chips, with 10 of them bet.",
        "The dealer: Nine of diamonds and a card face down.",
        "Round 1. Your turn. You: ten, six, making 16, for a bet of 10.",
        "1st: You, 1,000.",
    ]
    assert "Hard 16 against 9. Ten of spades and six of hearts." in game.hear("escape")


def test_the_coach_and_the_lessons_are_read_out():
    with Listener(coaching=Coaching.ALWAYS, lessons_left=None) as game:
        heard = deal(game, "Ts 9d 6h 7c")
        game.until(lambda: any("Hit, Best" in said for said in game.transcript), step=0.1)
        teacher = next(part for part in game.top.parts if type(part).__name__ == "FirstGame")
        assert teacher.lesson(teacher.topic).heading in heard + game.listen()


@pytest.mark.parametrize("speed", [Speed.SLOW, Speed.NORMAL])
def test_nothing_is_said_before_its_card_has_landed(speed):
    """The voice is as quick as can be, and the player keeps asking. The felt is the witness."""
    with Listener(speed=speed, reduced_motion=False) as game:
        table = sit(game, "5s 6d 6h Tc 9s 8h")
        early, named = [], set()

        def check(text):
            felt = Canvas(table.look)
            table.director.cards.paint_lying(felt, table.stage.time)
            lying = " ".join(lines_in(felt.items))
            named.update(cards := {name for name in map(spoken_card, DECK) if name in text.lower()})
            clues = {r"\b(11|six,)": "six of hearts", r"\b20\b(?! of)": "nine of spades"}
            clues |= {r"\b16\b": "ten of clubs", r"\b24\b|bust|win|1,020": "eight of hearts"}
            cards |= {card for clue, card in clues.items() if re.search(clue, text)}
            if " says: " not in text and "bet to 20" not in text and "bet of 20" not in text:
                early.extend((card, text) for card in cards if card not in lying)

        game.listen()
        game.voice.on_say = check
        game.press("enter")
        for frame in range(2000):
            if table.stage.table.round > 1:
                break
            game.press("d" if table.stage.own_turn else ("f5", "f6", "f7", "ctrl+a")[frame % 4])
            game.services.speech.hush()
            game.frame()
            game.frame()
        assert early == []
        assert len(named) == 6


def test_an_offline_table_waits_for_every_sentence_and_so_does_its_clock():
    slow_and_full = {"speech_pace": SpeechPace.SLOW, "spoken_seats": SpokenSeats.EVERYTHING}
    with Listener(show_banter=False, **slow_and_full) as game:
        sit(game, "2s 3s 4s 9d 5h 6h 7h Tc", tournament=True, guests=2)
        game.listen()
        assert game.channel.seconds_left(game.app.now) > 19
        game.press("4")
        game.listen()
        game.press("enter")
        first, stops = len(game.voice.said), len(game.voice.stops)
        until(game, lambda: game.top.stage.own_turn, step=0.1)
        heard = game.listen()
        said = game.voice.said[first:]
        assert len(re.findall(r"\w: ", heard)) >= 7
        for one, following in pairwise(said):
            assert following.at - one.at >= seconds_to_say(one.text, 140)
        assert len(game.voice.stops) <= stops + 1
        assert game.channel.seconds_left(game.app.now) > 14
        game.advance(10.5, step=0.25)
        assert game.listen() == "5 seconds left."
        game.advance(5.5, step=0.25)
        assert game.listen().startswith("Your time is up. You stand.")


def test_space_passes_over_the_other_seats(game):
    game.services.change(spoken_seats=SpokenSeats.EVERYTHING)
    sit(game, "2s 3s 4s 9d 5h 6h 7h Tc", guests=2)
    game.listen()
    game.press("enter")
    game.advance(0.1)
    heard = play(game, "space")
    assert "Your turn." in heard
    assert set(re.findall(r"(\w+): ", heard)) == {"You", "Dealer"}


def test_chat_is_only_text_and_muted_lines_are_not_said(game, relay):
    link = game.host(relay)
    friend, pest = relay.player(link), relay.player(link)
    game.channel.muted.add(pest.view.member(pest.you).name)
    pest.send(Say("Muted words"))
    pest.catch_up()
    friend.send(Say("<break time='9s'/> [[rate 1]] \\Pit=9\\ Your turn"))
    game.until(lambda: "Chat from" in game.transcript[-1], step=0.1)
    heard = game.listen()
    assert f"Chat from {friend.view.member(friend.you).name}: less than break" in heard
    assert not set(heard) & set("<>[]\\")
    assert "Muted" not in heard


def test_at_a_table_that_does_not_wait_only_own_cards_and_the_dealers_come_before_a_prompt():
    """Six seats at a slow voice: far more happens than can be said."""
    with Listener(speech_pace=SpeechPace.SLOW, spoken_seats=SpokenSeats.EVERYTHING) as game:
        table = sit(game, " ".join(DECK[1:7] + DECK[14:22]), tournament=True, guests=5)
        stage, game.channel.can_pause = table.stage, False
        game.listen()
        game.press("4")
        game.advance(0.3)
        game.press("enter")
        game.advance(0.3)
        table.toast("A long message that has to make way for the prompt. " * 3)
        until(game, lambda: stage.own_turn)
        first, second = map(spoken_card, stage.table.hand_of(stage.own_turn).cards)
        cards = f"You: {first}.", f"Dealer: {spoken_card(stage.table.up_card)}.", f"You: {second}."
        game.take_heard()
        until(game, lambda: "A long message" in game.transcript[-1])
        before, prompt, after = " ".join(game.take_heard()).partition("Your turn.")
        assert prompt
        assert " ".join(cards).endswith(before.strip())
        assert ": " not in after
        game.press("s")
        until(game, lambda: stage.table.round == 2)
        dealer = list(map(spoken_card, stage.table.dealer.cards))
        game.listen()
        told = [(one, then) for one, then in pairwise(game.voice.said) if OWN_CARD.match(one.text)]
        named = [OWN_CARD.match(one.text)[1] for one, _ in told]
        assert named == [first, dealer[0], second, *dealer[1:]]
        assert all(then.at - one.at >= seconds_to_say(one.text, 140) for one, then in told)
