"""The table as it stands, for somebody who cannot see it."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from game.captions.hands import (
    decision_words,
    insurance_question,
    result_words,
    row_words,
    total_words,
)
from game.captions.seats import labelled_name, lead_words, move_label, seat_note
from game.captions.table import LAST_ROUND, announcement, round_words, status, which_hand
from game.captions.waiting_room import waiting_note
from game.room.view import RoomView
from game.words import listed, ordinal, with_ai_label
from rules.cards import Card
from rules.hands import ACE, MOVES, Hand
from rules.legality import why_not_act
from rules.standings import standings
from rules.strategy import UP_CARDS, Advice, Cell, HandKind, current_cell
from rules.view import Phase, TableView

HURRYING = "skipping the other seats"
OUT_OF_CHIPS = "You are out of chips."
WATCHING = "You are watching, and have no hand."
_CHIP = "Chip "


@cache
def spoken_card(card: Card) -> str:
    return f"{card.rank.name.lower()} of {card.suit.name.lower()}"


def spoken_hand(hand: Hand, has_hole_card: bool = False) -> str:
    """``Ace of spades and six of hearts: soft 17.``"""
    cards = [*map(spoken_card, hand.cards), *["a card face down"] * has_hole_card]
    if len(hand.cards) < 2:
        return f"{' and '.join(cards).capitalize()}." if cards else ""
    return f"{listed(cards).capitalize()}: {total_words(hand).lower()}."


def spoken_prompt(view: RoomView, seat: int) -> str:
    """What a player who cannot see the table needs in order to act, or their result."""
    table = view.table
    if table is None or view.is_over:
        return ""
    if table.turn and table.turn.seat == seat:
        hand, up = spoken_hand(table.hand_of(table.turn)), spoken_card(table.up_card)
        if table.offers_insurance:
            return f"{hand} The dealer shows the {up}. {insurance_question(table.seats[seat])}."
        return f"Your turn{which_hand(table, table.turn)}. {hand} The dealer shows the {up}."
    player = table.seats[seat]
    if table.phase is Phase.BETTING:
        if not table.can_afford_bet(seat):
            return OUT_OF_CHIPS
        return f"{round_words(table)}. You have {player.stack} chips. Place your bet."
    if results := result_words(table, seat):
        return f"{'. '.join(results)}. You have {player.stack} chips."
    return ""


def spoken_decision(table: TableView, names_cards: bool = False) -> str:
    """The open decision, for a player who has heard its cards land unless it `names_cards`.

    The total comes early, so that whoever knows the game need not hear the rest.
    """
    assert table.turn is not None
    seat, hand, cell = table.turn.seat, table.hand_of(table.turn), current_cell(table)
    if table.offers_insurance:
        question = insurance_question(table.seats[seat])
        return f"{total_words(hand, says_hard=True)} against an ace. {question}."
    opening = f"Your turn{which_hand(table, table.turn)}. " if len(hand.cards) == 2 else ""
    total = f", making {hand.total}," if cell.kind is HandKind.PAIR else ""
    cards = f" {listed([*map(spoken_card, hand.cards)]).capitalize()}." if names_cards else ""
    moves = [move_label(move).lower() for move in MOVES if why_not_act(table, seat, move) is None]
    choice = f"{', '.join(moves[:-1])} or {moves[-1]}" if moves[1:] else moves[0]
    up = "an ace" if cell.up == ACE else cell.up
    return f"{opening}{row_words(cell)}{total} against {up}.{cards} {choice.capitalize()}?"


def spoken_position(table: TableView) -> str:
    """Where a replay has got to."""
    if table.turn:
        return f"{decision_words(current_cell(table), table.offers_insurance)}."
    return f"{round_words(table)}."


def spoken_betting(view: RoomView, seat: int) -> str:
    """The call to bet."""
    table = view.table
    assert table is not None
    is_last = table.round == table.rules.round_limit
    opening = f"{LAST_ROUND if is_last else round_words(table)}."
    chips = f"You have {table.seats[seat].stack} chips."
    if table.rules.has_title and table.round > 1:
        chips += f" {lead_words(view, seat)}"
    if offer := view.offers[seat]:
        return f"{opening} {chips} Your bet is {offer}."
    return f"{opening} Place your bet. {chips}"


def spoken_offer(view: RoomView, seat: int) -> str:
    """The viewer's own bet, as it changes."""
    offer = view.offers[seat]
    if view.ready[seat] and view.rules.may_sit_out:
        return "Ready." if offer else ""
    return f"Bet {offer}." if offer else "No bet."


def spoken_keys(keys: Sequence[tuple[str, str]]) -> str:
    """``Press H for Hit; S for Stand.`` The chips are named together, to save a clock's time."""
    chips = [(key, name.removeprefix(_CHIP)) for key, name in keys if name.startswith(_CHIP)]
    if len(chips) > 1:
        values = f"chips of {listed([value for _, value in chips])}"
        others = [(key, name) for key, name in keys if not name.startswith(_CHIP)]
        keys = [(f"{chips[0][0]} to {chips[-1][0]}", values), *others]
    return f"Press {'; '.join(f'{key} for {name}' for key, name in keys)}." if keys else ""


def spoken_clock(seconds: int) -> str:
    return f"{seconds} seconds left."


def spoken_own_hands(view: RoomView, seat: int | None) -> str:
    table = view.table
    if seat is None:
        return WATCHING
    if table is None:
        return "No cards have been dealt."
    player = table.seats[seat]
    hands = [hand for hand in player.hands if hand.cards]
    words = [
        f"Hand {number}: {spoken_hand(hand)}" if hands[1:] else spoken_hand(hand)
        for number, hand in enumerate(hands, 1)
    ]
    words += [f"{result}." for result in result_words(table, seat)]
    if words and table.phase is Phase.BETTING:
        words.insert(0, "In the last round:")
    bet = view.offers[seat] if table.phase is Phase.BETTING else player.in_play
    chips = f"You have {player.score} chips{f', with {bet} of them bet' if bet else ''}."
    return " ".join([*(words or ["You have no cards."]), chips])


def spoken_dealer(view: RoomView) -> str:
    table = view.table
    if table is None or not table.dealer.cards:
        return "The dealer has no cards."
    when = "The dealer, in the last round" if table.phase is Phase.BETTING else "The dealer"
    return f"{when}: {spoken_hand(table.dealer, table.has_hole_card)}"


def spoken_seats(view: RoomView, you: int | None) -> list[str]:
    """What the room is waiting for, and then a line for each seat, in playing order."""
    headline, detail = status(view, you)
    if view.table is None:
        seats = [
            f"{_name(view, seat, you)}: {note}" if note else _name(view, seat, you)
            for seat, note in enumerate(waiting_note(view, member) for member in view.members)
        ]
        return [headline, detail, *seats]
    seats = [f"{_name(view, n, you)}: {_seat(view, n)}" for n in range(len(view.members))]
    return [round_words(view.table), headline, *seats]


def spoken_standings(view: RoomView, you: int | None) -> list[str]:
    """A line for each seat, best first."""
    if view.table is None:
        return ["The game has not started."]
    return [
        f"{f'{ordinal(row.rank)}: ' if row.rank else ''}{_name(view, row.seat, you)}, {row.score}"
        for row in standings(view.table)
    ]


def spoken_results(view: RoomView, you: int | None) -> list[str]:
    """How a game ended, or how a solo game stands."""
    assert view.table is not None
    seat = view.seat_of(you)
    if view.rules.has_title or seat is None:
        return [*announcement(view, you), *spoken_standings(view, you)]
    score, tally = view.table.seats[seat].score, view.ledger.tallies[seat]
    gain = score - tally.opening
    return [
        "You are out of chips" if view.is_over else f"You have {score} chips",
        f"{gain.signed()} since the start" if gain else "Level with the start",
        f"Won {tally.wins:,}, pushed {tally.pushes:,}, lost {tally.losses:,}",
    ]


def spoken_puzzle(table: TableView, names: Sequence[str], bets: Sequence[int]) -> list[str]:
    """A last round, in which the listener has the last seat. `bets` stand until the deal."""
    lines = []
    for number, (name, seat) in enumerate(zip(names, table.seats, strict=True)):
        is_rival = number < len(names) - 1
        facts = [f"{seat.score} chips"]
        for hand in seat.hands:
            facts.append(f"{'lost' if hand.is_bust else 'betting'} {hand.stake}")
            if is_rival and not hand.is_bust:
                facts.append(f"with {'blackjack' if hand.is_natural else hand.total}")
        if is_rival and not seat.hands:
            facts.append(f"betting {bets[number]}")
        lines.append(f"{with_ai_label(name, is_rival)}: {', '.join(facts)}")
    if table.turn:
        own = spoken_hand(table.hand_of(table.turn))
        lines += [own, f"The dealer shows the {spoken_card(table.up_card)}"]
    return lines


def spoken_chart(chart: Mapping[Cell, Advice], lit: Cell | None = None) -> list[str]:
    """A line for each hand, that of the `lit` cell first: ``Hard 12: hit against 2 to 3; ...``."""
    order = list(HandKind)
    rows = sorted({cell[:2] for cell in chart}, key=lambda row: (order.index(row[0]), row[1]))
    rows.sort(key=lambda row: lit is None or row != lit[:2])
    return [_chart_row(chart, kind, total) for kind, total in rows]


def _chart_row(chart: Mapping[Cell, Advice], kind: HandKind, total: int) -> str:
    runs = []
    for advice, run in groupby(UP_CARDS, lambda up: chart[Cell(kind, total, up)]):
        ups = ["ace" if up == ACE else str(up) for up in run]
        against = "anything" if len(ups) == len(UP_CARDS) else " to ".join(ups[:1] + ups[1:][-1:])
        runs.append(f"{', or else '.join(advice.actions)} against {against}")
    return f"{row_words(Cell(kind, total, ACE))}: {'; '.join(runs)}"


def _name(view: RoomView, seat: int, you: int | None) -> str:
    member = view.members[seat]
    return "You" if member.id == you else labelled_name(member)


def _seat(view: RoomView, number: int) -> str:
    table = view.table
    assert table is not None
    seat = table.seats[number]
    facts = [] if view.members[number].is_present else ["away"]
    if note := seat_note(view, number):
        facts.append(note.lower())
    elif table.phase is Phase.BETTING:
        facts.append(f"bets {view.offers[number]}" if view.offers[number] else "no bet yet")
    else:
        for hand in (hand for hand in seat.hands if hand.cards):
            ranks = ", ".join(card.rank.name.lower() for card in hand.cards)
            total = f", making {total_words(hand).lower()}" if hand.cards[1:] else ""
            facts.append(f"{ranks}{total}, for a bet of {hand.stake}")
    return "; ".join(facts) or f"bets {seat.bet}"
