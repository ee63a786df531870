"""Games played from the spoken text alone. Only the checks afterwards look at the table."""

from game.net.protocol import Feature
from game.room.messages import Say
from rules.coaching.advice import Decision
from rules.coaching.review import review_game
from rules.strategy import basic_strategy, current_cell
from scenes.results.screen import Results
from tests.speech.by_ear import ByEar


def check_played_well(game, player, rounds):
    """By the chart, with no clock run out, and for the chips that the player has counted."""
    view = game.channel.view
    seat = view.seat_of(game.channel.you)
    reviews = list(review_game(view.record(), seat, beside_chart))
    made = [(one.move, one.chart) for review in reviews for one in review.decisions]
    assert len(reviews) == rounds
    assert made == [(move, move) for move in player.moves]
    assert view.table.seats[seat].score.number == player.chips
    assert "Your time is up." not in game.transcript


def beside_chart(table, move):
    cell, chart = current_cell(table), basic_strategy(table)
    return Decision(cell=cell, cards=(), up=table.up_card, move=move, chart=chart)


def has_heard(game, words):
    return lambda: any(words in said for said in game.transcript)


def test_solo(game):
    assert "Lobby. Solo table, button." in game.greeting
    player = ByEar(game)
    game.press("enter")
    player.play_until(has_heard(game, "Round 5."))
    game.hear("escape")
    assert game.choose("Leave the table").startswith("Results.")
    check_played_well(game, player, 4)
    assert f"You have {player.chips:,g} chips." in game.transcript[-1]


def test_a_tournament(game):
    assert "20 rounds of blackjack" in game.choose("Tournament")
    assert "The game is now 5 rounds" in game.choose("Rounds: 5")
    game.find("Start", "tab")
    player = ByEar(game)
    game.press("enter")
    player.play_until(has_heard(game, "Results."))
    check_played_well(game, player, 5)
    assert f"You, {player.chips:,g}." in game.transcript[-1]
    assert has_heard(game, "Last round. Place your bet.")()


def test_an_online_room(game, relay):
    game.choose("Play online")
    game.find("Relay address")
    game.type(str(relay.address))
    game.find("Host on the relay")
    game.press("enter")
    game.until(has_heard(game, "Waiting room."))
    game.listen()
    game.choose("Format")
    game.choose("Rounds: 5")
    game.until(has_heard(game, "The game is now 5 rounds"))
    game.hear("escape")
    link, player = game.link, ByEar(game)
    friend = relay.player(link, features=[Feature.FORMATS])
    friend.send(Say("Good luck"))
    game.until(has_heard(game, "Good luck"))
    name = friend.view.member(friend.you).name
    assert game.listen().endswith(f"{name} has taken a seat. Chat from {name}: Good luck")
    for seat in 3, 4:
        game.choose(f"Seat {seat}, Add an AI")
        game.press("enter")
        game.until(lambda seat=seat: len(game.channel.view.members) == seat)
        game.listen()
    game.find("Start", "tab")
    friend.close()

    def press_and_wait(key):
        before = relay.view(link)
        game.press(key)
        game.until(lambda: relay.view(link) != before, step=0)
        catch_up()

    def catch_up():
        game.until(lambda: game.channel.view == relay.view(link), step=0)

    game.until(lambda: not game.channel.view.member(friend.you).is_present)
    press_and_wait("enter")
    for _ in range(3000):
        if isinstance(game.top, Results):
            break
        relay.advance(0.25)
        catch_up()
        game.frame(seconds=0.25)
        player.answer(press_and_wait)
    game.until(has_heard(game, "Results."), step=0.25)
    player.answer()
    check_played_well(game, player, 5)
    assert f"You, {player.chips:,g}." in game.transcript[-1]
