"""The hurry, and the effects that mark a big moment."""

import pygame
import pytest

from game.captions import labelled_name
from game.cast import load_script
from game.channels.local import LocalChannel
from game.room.bots.policy import Level
from game.room.chat import speak
from game.room.members import Line, LineKind
from game.room.messages import Offer, Ready, Update
from game.room.openings import tournament_room
from game.room.pace import Speed
from game.room.state import Keys
from game.store.preferences import Coaching, TextSize
from rules.formats import Clocks, tournament_rules
from scenes.coach.first_game import CARD
from scenes.results.last_word import paint_last_word
from scenes.results.podium import podium_rows
from scenes.results.screen import Results
from scenes.table.felt import Air, Felt
from scenes.table.hurry import DRUMMING_SECONDS
from scenes.table.plates import Plates
from scenes.table.standings import Standings
from scenes.table.table_talk import Bubble
from scenes.table.winnings import pouring_seconds
from sounds.cues import Cue
from sprites.canvas import Canvas, TextItem, words_in
from sprites.look import Look
from sprites.moods import Mood
from sprites.portraits import AVATARS, CHARACTERS, portrait
from sprites.text import ELLIPSIS
from sprites.themes import THEMES
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_turn
from tests.tables import chips

SIZE = (1024, 600)
PRESSES = {
    "space": lambda game: game.press("space"),
    "pad": lambda game: game.pad("A"),
    "click": lambda game: game.click_at(game.top.look.rect(380, 1010, 60, 40).center),
    "tap": lambda game: game.tap_at((400, 250)),
}


@pytest.fixture
def game():
    with Driver(SIZE, show_commentary=False, show_banter=False) as game:
        yield game


def bet(game, amount):
    stage = game.top.stage
    stage.send(Offer(stage.table.round, chips(amount)))
    stage.send(Ready(stage.table.round))
    game.frame()


def painted(table, kind):
    canvas = Canvas(table.look)
    next(part for part in table.parts if isinstance(part, kind)).paint(canvas)
    return canvas.items


def height_of(items, words):
    return next(item[2] for item in items if isinstance(item, TextItem) and words in item.words)


def solid(item):
    image, x, y, _ = item
    return image.get_bounding_rect(250).move(x, y)


def wears(table, seat, mood):
    face = portrait(table.look, table.stage.view.members[seat].portrait, 84, mood=mood)
    return any(item[0] is face.image for item in painted(table, Plates))


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_a_press_hurries_to_my_decision_and_drumming_on_never_makes_it(game, press):
    table = sit(game, "Ts Th Td Tc Ks Kh 7c 9s 9h 9d 9c 8s 8h Kc", guests=5, tournament=True)
    stage = table.stage
    bet(game, 10)
    for has_come in (lambda: stage.own_turn, lambda: stage.can_bet and stage.table.round == 2):
        game.advance(DRUMMING_SECONDS)
        assert game.sees("to hurry")
        press(game)
        until(game, has_come, seconds=0.2, step=1 / 60)
        game.advance(0.3)
        before = stage.table.turn, stage.view.ready[stage.seat], stage.view.offers[stage.seat]
        for _ in range(4):
            press(game)
            game.advance(0.2)
        assert before == (
            stage.table.turn,
            stage.view.ready[stage.seat],
            stage.view.offers[stage.seat],
        )
        game.press("s")


def test_a_pad_plays_on_after_a_hurry(game):
    table = sit(game, "2s 7h 3d Td 4c")
    bet(game, 10)
    game.pad("A")
    game.advance(DRUMMING_SECONDS + 0.1)
    game.pad("A")
    assert table.channel.view.table.moves == ["hit"]


@pytest.mark.parametrize("is_calm", [False, True])
@pytest.mark.parametrize(
    ("deal", "key", "secrets"),
    [("Ts 7h 2d Td", "d", ("Kc", "9c")), ("Ts 6h 9d Td", "s", ("Kc", "5c"))],
    ids=["double", "dealer"],
)
def test_no_pixel_or_sound_depends_on_a_held_card_until_it_turns(deal, key, secrets, is_calm):
    def film(secret):
        # The coach's verdict comes from a thread, at no set frame.
        with Driver(SIZE, reduced_motion=is_calm, coaching=Coaching.OFF) as game:
            table = sit(game, f"{deal} {secret}")
            bet(game, 500)
            until_turn(game)
            game.press(key)
            shoe = table.stage.table.shoe_left
            until(game, lambda: table.channel.view.table.shoe_left < shoe)
            frames = []
            while table.director.held:
                frames.append(hash(pygame.image.tobytes(game.window.surface, "RGB")))
                game.frame(seconds=0.05)
            words = []
            while table.stage.table.shoe_left == shoe:
                words.append((game.texts(), list(game.mixer.cues)))
                game.frame(seconds=0.05)
            return frames, words

    frames, words = film(secrets[0])
    assert min(len(frames), len(words)) >= 6
    assert (frames, words) == film(secrets[1])


def test_chips_pour_in_proportion_to_the_win_but_not_with_reduced_motion():
    def most_in_the_air(amount, is_calm=False):
        with Driver(SIZE, reduced_motion=is_calm) as game:
            table = sit(game, "Ts 7h Kd Td")
            bet(game, amount)
            until_turn(game)
            game.press("s")
            until(game, lambda: table.stage.table.seats[0].net)
            game.advance(0.55)
            assert wears(table, 0, Mood.THRILLED if amount >= 100 else Mood.GLAD)
            items = painted(table, Air)
            assert (f"+{amount}" in words_in(items)) == (amount >= 100)
            return len(items)

    assert 0 == most_in_the_air(10) < most_in_the_air(100) < most_in_the_air(500)
    assert most_in_the_air(500, is_calm=True) == 1


def test_a_rivals_light_and_name_stay_on_from_card_to_card(game):
    table = sit(game, "2s Th 7c 3d Ts Tc 2h 5c 2s 5d", guests=1)
    bet(game, 10)
    stage, seen = table.stage, []
    until(game, lambda: stage.table.turn, step=1 / 60)
    while not stage.own_turn:
        seen.append((game.sees("(AI) to play"), table.director.lit_turn.seat))
        game.frame(seconds=0.05)
    assert len(stage.table.seats[0].hands[0].cards) > 3
    assert set(seen) == {(True, 0)}


def test_every_face_has_every_mood(game):
    look = sit(game).look
    for name in (*AVATARS, *CHARACTERS):
        faces = (portrait(look, name, 84, mood=mood).image for mood in (None, *Mood))
        assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(Mood) + 1


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_lost_lead_shows_in_the_face_and_the_standings(game, is_calm):
    game.services.change(reduced_motion=is_calm)
    table = sit(game, "Ts Th 7c Ks Kh Tc Td Tc Ah 9s 9h Kc", guests=1, tournament=True)
    stage = table.stage
    bet(game, 400)
    until_turn(game)
    game.press("s")
    until(game, lambda: stage.table.round == 2)
    game.advance(0.8)
    heights = [height_of(painted(table, Standings), "You")]
    bet(game, 500)
    until(game, lambda: wears(table, stage.seat, Mood.CROSS), seconds=10)
    for _ in range(14):
        game.frame(seconds=0.05)
        heights.append(height_of(painted(table, Standings), "You"))
    assert heights[-1] > heights[0]
    assert (len(set(heights)) == 2) == is_calm


def test_the_standings_slide_only_once_a_big_win_has_poured(game):
    table = sit(game, "Ts Th 7c Ks Kh Tc", guests=1, tournament=True, stack=900)
    stage = table.stage
    bet(game, 500)
    until_turn(game)
    game.advance(1)
    second = height_of(painted(table, Standings), "You")
    game.press("s")
    until(game, lambda: stage.table.seats[stage.seat].net, step=0.02)
    game.advance(pouring_seconds(chips(500)) - 0.1)
    assert stage.table.round == 2
    assert height_of(painted(table, Standings), "You") == second
    assert not game.sees("behind")
    assert height_of(painted(table, Standings), "1") < height_of(painted(table, Standings), "2")
    game.advance(0.8)
    assert height_of(painted(table, Standings), "You") < second


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
@pytest.mark.parametrize("tournament", [False, True])
@pytest.mark.parametrize(
    "cards", ["Ts Th Td Tc Ks 7c 9s 9h 9d 9c 8s Kc", f"{'8s ' * 5} Td {'8h ' * 5} 9c"]
)
def test_speech_stands_by_its_speaker_and_clear_of_the_play(game, cards, tournament, text_size):
    game.services.change(show_banter=True, show_commentary=True, text_size=text_size)
    table = sit(game, cards, guests=4, tournament=tournament)
    bet(game, 10)
    until_turn(game)
    look, director = table.look, table.director
    rows = [director.dealer_row(2), *(row for seat in range(5) for row in director.rows(seat))]
    play = [look.rect(*row.box) for row in rows] + ([] if tournament else [look.rect(*CARD)])
    play += [solid(item) for item in painted(table, Felt) if words_in([item]) == ["Shows 10"]]

    def bubble_of(member):
        kind = LineKind.BANTER if member else LineKind.COMMENTARY
        director.take(Update(speak(table.channel._room.state, kind, member, "Well, well. " * 4), 0))
        game.frame()
        return solid(painted(table, Bubble)[0])

    assert bubble_of(None).collidelistall(play) == []
    for seat, member in enumerate(table.stage.view.members):
        if member.is_ai:
            bubble = bubble_of(member)
            assert bubble.left < look.rect(*director.places[seat].foot, 1, 1).x < bubble.right
            assert bubble.collidelistall(play) == []


@pytest.mark.parametrize("tournament", [False, True])
@pytest.mark.parametrize(
    ("cards", "badge"),
    [("8s 7h 8d", "Pair of 8s · 16"), ("As 7h Ad", "Pair of aces · 12"), ("Ts 7h 6d", "Hard 16")],
)
def test_my_badge_names_a_pair_as_the_coach_does(game, cards, badge, tournament):
    game.services.change(text_size=TextSize.LARGEST)
    table = sit(game, cards, tournament=tournament)
    bet(game, 10)
    until_turn(game)
    assert badge in words_in(painted(table, Felt))


def test_a_house_keeps_its_name_on_the_felt_while_a_lesson_covers_the_plaque(game):
    table = sit(game, house="6D H17")
    assert "THE BOULEVARD" in words_in(painted(table, Felt))
    game.click("Skip lessons")
    assert "THE BOULEVARD" not in words_in(painted(table, Felt))


def test_the_table_leaves_the_winner_to_the_podium_which_then_hails_them(game):
    game.services.change(show_banter=True, show_commentary=True)
    state = tournament_room(Keys.fresh(3), "newsboy", Level.NORMAL, tournament_rules(5, Clocks.OFF))
    channel = LocalChannel(state, game.app.now, Speed.NORMAL)
    channel.start(game.app.now)
    channel.poll(game.app.now)
    game.router.enter_room(channel)
    stage = game.top.stage
    while not stage.view.is_over:
        if stage.can_bet:
            bet(game, 10)
        game.press("s" if stage.own_turn else "space")
        game.advance(0.3, step=0.1)
    hail = channel.view.lines[-1].text
    assert game.sees("Now for the podium")
    while not (isinstance(game.top, Results) and game.top.is_revealed):
        assert not game.sees(hail)
        assert not {
            "You win",
            f"{labelled_name(stage.view.members[stage.table.winners[0]])} wins",
        } & set(game.texts())
        game.frame(seconds=0.1)
    assert game.sees(hail)


@pytest.mark.parametrize("amount", [10, 495])
def test_no_gap_or_stake_is_cut_short_in_the_standings(game, amount):
    game.services.change(text_size=TextSize.LARGEST)
    table = sit(game, "Ts Th 7c 9s 9h Kc", guests=1, tournament=True, stack=2182.5)
    table.stage.table.seats[1 - table.stage.seat].stack = chips(4365)
    bet(game, amount)
    until_turn(game)
    words = words_in(painted(table, Standings))
    assert "2,182.5 behind" in words
    assert not any(ELLIPSIS in word for word in words)


def test_the_last_round_is_announced_and_the_podium_comes_place_by_place(game):
    rules = tournament_rules(5, Clocks.USUAL)
    state = tournament_room(Keys.fresh(3), "newsboy", Level.NORMAL, rules)
    channel = LocalChannel(state, game.app.now, Speed.NORMAL)
    channel.start(game.app.now)
    channel.poll(game.app.now)
    game.router.enter_room(channel)
    stage, announced = game.top.stage, set()
    while not isinstance(game.top, Results):
        if stage.can_bet:
            game.advance(0.2)
            announced |= {stage.table.round} if "LAST ROUND" in game.texts() else set()
            bet(game, 10)
        game.press("s" if stage.own_turn else "space")
        game.advance(0.3, step=0.1)
    assert announced == {5}
    order, view = [], game.top.view
    (winner,) = view.table.winners
    secrets = view.members[winner].name, str(view.table.seats[winner].stack), "YOUR PEAK"
    while Cue.FANFARE not in game.mixer.cues or "1ST" not in order:
        order += [p for p in ("1ST", "2ND", "3RD") if game.sees(p) and p not in order]
        if not game.top.is_revealed:
            assert not set(secrets) & set(game.texts())
        game.frame(seconds=0.1)
    assert len(order) == len({row.rank for row in podium_rows(game.top.view)}) > 1
    assert order == sorted(order, reverse=True)
    assert game.mixer.cues.count(Cue.FANFARE) == 1
    assert set(secrets) <= set(game.texts())


@pytest.mark.parametrize("size", [SIZE, (1920, 1080)])
def test_every_line_that_hails_a_champion_fits_beside_the_podium(game, size):
    look = Look(THEMES["emerald"], size, TextSize.LARGEST.scale)
    for speaker, voice in load_script().items():
        kind = LineKind.COMMENTARY if speaker == "dealer" else LineKind.BANTER
        for text in (text for moments in voice.values() for text in moments.get("title", ())):
            canvas, text = Canvas(look), text.format(name="Mellow Moose")
            paint_last_word(canvas, Line(1, kind, None, speaker.title(), speaker, text))
            name, _, *rows = words_in(canvas.items)
            assert (name, " ".join(rows)) == (speaker.title(), text)
