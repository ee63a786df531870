"""Games brought to a known point, over the wire."""

from game.room.messages import Offer, Ready, Start
from rules.cards import parse_cards
from rules.chips import Chips


def started(relay, players=2):
    """The players in seat order, with the first bets open."""
    host = relay.player()
    wires = [host, *(relay.player(host.link) for _ in range(players - 1))]
    host.send(Start())
    for wire in wires:
        wire.until(lambda view: view.table)
    return sorted(wires, key=lambda wire: wire.seat)


def dealt(relay, cards, players=2):
    """The players in seat order, once these cards have been dealt to bets of 20."""
    wires = started(relay, players)
    room = relay.live(wires[0].link).room
    relay.call(lambda: room.state.shoe.cards.extend(reversed(parse_cards(cards))))
    for wire in wires:
        wire.send(Offer(1, Chips.of(20)))
        wire.send(Ready(1))
        wire.catch_up()
    play_on(relay, wires)
    return wires


def play_on(relay, wires):
    relay.advance_to_prompt(wires[0].link)
    for wire in wires:
        wire.catch_up()


def finished(relay, wires):
    """Lets the clocks run out on the rest of the game."""
    room = relay.live(wires[0].link).room
    relay.advance(3000, until=lambda: room.view.is_over)
    for wire in wires:
        wire.until(lambda view: view.is_over)
