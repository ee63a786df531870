"""A whole game with no posted event: all input comes from SDL's own controller code."""

from game.room.pace import Speed
from game.shell.inputs import Device
from rules.events import Acted
from scenes.lobby import Lobby
from scenes.results.screen import Results
from scenes.table.stage import Part
from scenes.table_scene import TableScene
from scenes.waiting_room import WaitingRoom
from tests.driver import Driver
from tests.online.player import arrow_routes
from tests.scenes.seated import until
from tests.shell.virtual_pad import VirtualPad

ROUNDS = 5
UNPLUGGED_IN_ROUND = 3


def choose(game, pad, name, steer):
    for move in arrow_routes(game)[game.widget(name)]:
        steer(move.name.lower())
    assert game.top.form.focused is game.widget(name)
    pad.press("A")


def bet_ten(game, pad, stage):
    until(game, lambda: stage.can_bet, step=0.2)
    game.advance(0.3, step=0.1)
    pad.press("X")
    choose(game, pad, "Chip 10", pad.press)
    pad.press("Y")
    until(game, lambda: not stage.can_bet, seconds=10, step=0.2)


def play_hand(game, pad, stage):
    """Hit below 15. Returns the moves that the buttons meant."""
    moves = []
    while True:
        until(game, lambda: stage.own_turn or stage.can_bet or stage.view.is_over, step=0.2)
        if not (turn := stage.own_turn):
            return moves
        game.advance(0.3, step=0.1)
        moves.append("hit" if stage.table.hand_of(turn).total < 15 else "stand")
        pad.press("A" if moves[-1] == "hit" else "B")
        until(game, lambda turn=turn: stage.own_turn != turn, seconds=2)


def watch_own_moves(table):
    """A list that grows as the table shows them."""
    moves = []

    class Watcher(Part):
        def notice(self, event):
            if isinstance(event, Acted) and event.seat == self.stage.seat:
                moves.append(event.action.value)

    table.parts.append(Watcher(table.stage))
    return moves


def pull_out_and_plug_in(game, pad):
    pads = len(game.app.devices.gamepads)
    pad.hold("left")
    pad.detach()
    assert len(game.app.devices.gamepads) == pads - 1
    focused = game.focused
    game.advance(1, step=0.1)
    assert game.focused == focused  # the direction is no longer held
    pad.attach()


def test_a_tournament_from_the_lobby_to_the_results_and_back():
    options = {"speed": Speed.INSTANT, "rounds": ROUNDS, "reduced_motion": True}
    with Driver((1024, 600), **options) as game, VirtualPad(game) as pad:
        game.router.open()
        game.frame()
        pad.attach()
        pad.flick("right")
        assert game.app.device is Device.PAD
        choose(game, pad, "Tournament", pad.flick)
        until(game, lambda: isinstance(game.top, WaitingRoom))
        pad.press("Start")
        until(game, lambda: isinstance(game.top, TableScene))

        stage, meant = game.top.stage, []
        taken = watch_own_moves(game.top)
        for number in range(1, ROUNDS + 1):
            if number == UNPLUGGED_IN_ROUND:
                pull_out_and_plug_in(game, pad)
            bet_ten(game, pad, stage)
            meant += play_hand(game, pad, stage)

        until(game, lambda: isinstance(game.top, Results), step=0.2)
        assert [one.bets[stage.seat] for one in stage.view.ledger.recent] == [10] * ROUNDS
        assert taken == meant
        assert set(meant) == {"hit", "stand"}
        game.advance(10, step=1)
        pad.press("B")
        assert isinstance(game.top, Lobby)
