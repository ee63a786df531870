"""The one voice of the table: every sentence about a room, for the window, the page and speech.

Each function gives whole sentences, and reads only the public view. `you` is the viewer's member
id, and None for anyone with no seat.
"""

from collections import Counter
from enum import StrEnum
from math import ceil

from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.members import Member
from game.room.view import RoomView
from game.words import counted, listed, with_ai_label
from rules.cards import Card
from rules.chips import NO_CHIPS, Chips
from rules.hands import ACE, BEST_TOTAL, DEALER_STANDS_ON, Action, Hand, Outcome
from rules.houses import house_words
from rules.presets import preset_of
from rules.rulesets import SOLO, STARTING_STACK, Ruleset
from rules.settlement import INSURANCE_PAYS, explain, pay_words
from rules.standings import Standing, standings
from rules.strategy import Cell, HandKind, current_cell
from rules.view import Phase, Seat, TableView, Turn

NO_CASH_VALUE = "Play chips only. No cash value."
ABOUT = "A blackjack tournament with friends: the most chips at the end takes the title."
LAST_ROUND = "Last round"
HURRY_HINTS = {"keys": "Click or Space to hurry", "pad": "A to hurry", "touch": "Tap to hurry"}
BET_REASONS = {
    "undo": "There is no chip to take back.",
    "clear": "There is no bet to clear.",
    "repeat": "You have not bet yet.",
    "ready": "You are ready. Waiting for the others.",
}
SEAT_GOES = "You give up your seat. The link brings you back if one is still free."
INSURANCE_LINE = f"INSURANCE PAYS {INSURANCE_PAYS} TO 1"
NO_HOLE_CARD = "No hole card"
RESHUFFLING = "The shoe has run out. Shuffling the discards"
LEVELS = {
    Level.EASY: "They keep their styles, ignore the standings, and make human mistakes.",
    Level.NORMAL: "They play their hands well, keep their styles, and wake up near the end.",
    Level.EXPERT: "They size every bet from the standings, and play the last hand for the title.",
}

Status = tuple[str, str]
"""A headline, and a smaller line to go under it."""

_RESULTS = {
    Outcome.BLACKJACK: "Blackjack {net}",
    Outcome.WIN: "{total} wins {net}",
    Outcome.PUSH: "{total} pushes",
    Outcome.LOSE: "{total} loses {net}",
    Outcome.BUST: "Bust {total} · {net}",
    Outcome.SURRENDER: "Surrendered {net}",
}


class Tone(StrEnum):
    """How to colour words, which always say the same thing by themselves."""

    PLAIN = "plain"
    ACTIVE = "active"
    NATURAL = "natural"
    BUST = "bust"
    STAKE = "stake"
    GAIN = "gain"
    LOSS = "loss"


# Cards and hands


def total_words(hand: Hand, says_hard: bool = False) -> str:
    """``Soft 18``, or ``16``. A hard total says so if asked to, or if it holds an ace."""
    if hand.total >= BEST_TOTAL:
        return "Blackjack" if hand.is_natural else f"Bust {hand.total}" if hand.is_bust else "21"
    if hand.is_soft:
        return f"Soft {hand.total}"
    has_ace = any(card.points == ACE for card in hand.cards)
    return f"Hard {hand.total}" if says_hard or has_ace else str(hand.total)


def total_tone(hand: Hand) -> Tone:
    return Tone.BUST if hand.is_bust else Tone.NATURAL if hand.is_natural else Tone.PLAIN


def net_tone(net: Chips) -> Tone:
    return Tone.GAIN if net > NO_CHIPS else Tone.LOSS if net else Tone.PLAIN


def up_card_words(up: Card) -> str:
    return "ace" if up.points == ACE else str(up.points)


def against_words(hand: Hand, up: Card) -> str:
    """A decision, such as ``Soft 18 against 9``."""
    return f"{total_words(hand, says_hard=True)} against {up_card_words(up)}"


def decision_words(cell: Cell, is_insurance: bool = False) -> str:
    """As the chart reads it: ``Hard 12 against 2``, but ``Pair of 6s against 2``."""
    if is_insurance:
        return "Insurance"
    total, up = ("ace" if points == ACE else points for points in (cell.total, cell.up))
    hand = f"Pair of {total}s" if cell.kind is HandKind.PAIR else f"{cell.kind.title()} {total}"
    return f"{hand} against {up}"


def outcome_words(hand: Hand) -> str:
    """A settled hand on its badge, such as ``20 wins +50``."""
    assert hand.outcome is not None
    return _RESULTS[hand.outcome].format(total=hand.total, net=hand.net.signed())


def stake_words(hand: Hand) -> str:
    return f"{hand.stake.whole // 2} ×2" if hand.is_doubled else str(hand.stake)


def dealer_words(dealer: Hand) -> str:
    """For the dealer's badge."""
    if len(dealer.cards) == 1:
        points = dealer.cards[0].points
        return f"Shows {'A' if points == ACE else points}"
    return total_words(dealer)


def result_words(table: TableView, seat: int) -> list[str]:
    """Each of a seat's results with its reason. There are none until all are known."""
    player = table.seats[seat]
    if player.in_play or table.phase is Phase.DEALING:
        return []
    reasons = Counter(explain(hand, table.dealer, table.rules) for hand in player.hands)
    results = [f"{text} (×{times})" if times > 1 else text for text, times in reasons.items()]
    return [*results, insurance_words(player)] if player.insurance_net else results


def insurance_words(seat: Seat) -> str:
    """Once it is settled."""
    return f"Insurance {seat.insurance_net.signed()}"


def insurance_question(seat: Seat) -> str:
    cost = seat.cost_of_insurance
    wins = Chips(INSURANCE_PAYS * cost.halves)
    return f"Insurance? {cost} wins {wins} if the dealer has blackjack"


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
        return f"Your turn{_which_hand(table, table.turn)}. {hand} The dealer shows the {up}."
    player = table.seats[seat]
    if table.phase is Phase.BETTING:
        if not table.can_afford_bet(seat):
            return "You are out of chips."
        return f"{round_words(table)}. You have {player.stack} chips. Place your bet."
    if results := result_words(table, seat):
        return f"{'. '.join(results)}. You have {player.stack} chips."
    return ""


# Seats


def labelled_name(member: Member) -> str:
    """For running text, where there is no room for the AI tag."""
    return with_ai_label(member.name, member.is_ai)


def seat_note(view: RoomView, number: int) -> str:
    """Why a seat has no hand to come, if it has none."""
    table = view.table
    assert table is not None
    if table.seats[number].is_banned:
        return "Banned"
    if table.is_out_of_chips(number):
        return "Out of chips"
    if table.phase is Phase.BETTING:
        sits_out = view.ready[number] and view.offers[number] < table.rules.min_bet
    else:
        sits_out = not table.seats[number].bet and not view.is_over
    return "Sitting out" if sits_out else ""


def gap_words(row: Standing, rows: list[Standing]) -> str:
    if row.rank is None:
        return ""
    if row.rank > 1:
        return f"{rows[0].score - row.score} behind"
    return "Leads" if sum(other.rank == 1 for other in rows) == 1 else "Tied"


def lead_words(view: RoomView, seat: int | None) -> str:
    """Who is ahead and by how much, for whoever sits in `seat`."""
    assert view.table is not None
    rows = [row for row in standings(view.table) if row.rank]
    if len(rows) < 2:
        return "The most chips takes the title."
    first, second = rows[:2]
    if first.score == second.score:
        return f"The lead is shared, on {first.score}."
    if first.seat == seat:
        return f"You lead by {first.score - second.score}."
    leader = labelled_name(view.members[first.seat])
    if own := next((row for row in rows if row.seat == seat), None):
        return f"{leader} leads you by {first.score - own.score}."
    return f"{leader} leads by {first.score - second.score}."


def title_words(member: Member) -> str:
    return counted(member.titles, "title") if member.titles else ""


def move_label(action: Action, cost_of_insurance: Chips = NO_CHIPS) -> str:
    """On a move's button."""
    if action is Action.INSURE and cost_of_insurance:
        return f"Insure for {cost_of_insurance}"
    return "No insurance" if action is Action.DECLINE else action.title()


def confirm_label(rules: Ruleset, bet: Chips) -> str:
    """On the button that ends a player's betting."""
    return "Deal" if not rules.may_sit_out else "Ready" if bet else "Sit out"


# The table


def status(view: RoomView, you: int | None = None, seconds_left: float | None = None) -> Status:
    """Give `seconds_left` only where no clock is drawn beside the words."""
    table, seat = view.table, view.seat_of(you)
    if table is None:
        return _waiting(view, you)
    if table.turn:
        return _turn(view, table, table.turn, seat, seconds_left)
    match table.phase:
        case Phase.BETTING:
            limits = f"{table.rules.min_bet} to {table.rules.max_bet} chips"
            if seconds_left is not None:
                return f"{ceil(seconds_left)} s to bet", limits
            can_bet = seat is not None and table.can_afford_bet(seat)
            return "Place your bet" if can_bet else "Bets, please", limits
        case Phase.OVER:
            return announcement(view, you) if table.rules.has_title else ("Game over", "")
        case _ if not table.playing:
            was_played = any(player.bet for player in table.seats)
            is_swept = table.phase is Phase.SETTLED and was_played and not table.discards
            return ("Shuffling", "") if is_swept else ("No bets", "Everyone sits this round out")
        case Phase.DEALING:
            return "Dealing", ""
        case Phase.PLAYING:
            return "In play", ""
        case Phase.DEALER:
            return "The dealer plays", _dealer(table.dealer)
        case _:
            return "Round over", _dealer(table.dealer)


def announcement(view: RoomView, you: int | None) -> Status:
    assert view.table is not None
    winners = [view.members[seat] for seat in view.table.winners]
    names = ["You" if member.id == you else labelled_name(member) for member in winners]
    if not winners:
        was_played = any(seat.has_played for seat in view.table.seats)
        return "No winner", "Nobody is ranked." if was_played else "Nobody was dealt a hand."
    if len(winners) == 1:
        return "You win" if winners[0].id == you else f"{names[0]} wins", ""
    return "A shared title", listed(names)


def highlights(view: RoomView, seat: int) -> list[tuple[str, str, str]]:
    """A player's game in three figures, each with a label above it and a note below."""
    tally, played = view.ledger.tallies[seat], view.ledger.rounds_played
    peak_at = f"after round {tally.peak_round:,}" if tally.peak_round else "at the start"
    best = tally.best_gain.signed(), f"in round {tally.best_round:,}"
    return [
        ("Your peak", str(tally.peak), peak_at),
        ("Your best round", *(best if tally.best_round else ("–", ""))),
        ("Rounds gained", f"{tally.rounds_gained:,}", f"of {played:,}"),
    ]


def round_words(table: TableView) -> str:
    last = table.rules.round_limit
    return f"Round {table.round} of {last}" if last else f"Round {table.round:,}"


def table_name(rules: Ruleset) -> str:
    if not rules.is_house:
        return "Tournament" if rules.has_title else "Solo table"
    return preset.name if (preset := preset_of(rules)) else "House table"


def table_title(rules: Ruleset) -> str:
    """A house is told from others by its words: ``The Boulevard · 6D H17``."""
    return f"{table_name(rules)} · {house_words(rules)}" if rules.is_house else table_name(rules)


def short_title(rules: Ruleset) -> str:
    """Where there is little room, a house with no name goes by its words alone."""
    return house_words(rules) if rules.is_house and not preset_of(rules) else table_title(rules)


def seats_note(rules: Ruleset) -> str:
    """Why a house has room for fewer guests than the solo table, if it has."""
    if rules.max_seats >= SOLO.max_seats:
        return ""
    guests = counted(rules.max_seats - 1, "guest")
    return f"One deck split to {rules.max_hands} hands has cards for you and {guests}."


def lettering(rules: Ruleset) -> tuple[str, str]:
    """The two lines printed on the felt."""
    dealer = (
        f"HITS SOFT {DEALER_STANDS_ON}"
        if rules.hits_soft_17
        else f"STANDS ON ALL {DEALER_STANDS_ON}s"
    )
    return f"BLACKJACK PAYS {pay_words(rules).upper()}", f"DEALER {dealer}"


def shoe_words(table: TableView) -> str:
    """Under the shoe."""
    is_cut = table.rules.is_house and table.needs_shuffle
    return f"{'Cut card out' if is_cut else 'Shoe'}  {table.shoe_left}"


def past_words(table: TableView) -> str:
    """While bets are made beside the cards of the round before."""
    return "Previous round" if table.phase is Phase.BETTING and table.playing else ""


# The waiting room


def terms(rules: Ruleset) -> str:
    clocks = f"{rules.bet_seconds} s to bet and {rules.decision_seconds} s to decide"
    return (
        f"{rules.round_limit} rounds of blackjack, {STARTING_STACK} chips each, "
        f"{clocks if rules.bet_seconds else 'and no clocks'}."
    )


def guide(rules: Ruleset) -> list[tuple[str, str]]:
    """How to play a tournament, for a guest who has never played: headings and paragraphs."""
    return [
        (
            "The aim",
            f"Everyone starts on {STARTING_STACK} chips and plays against the dealer, never each "
            "other. Whoever has the most after the last round takes the title.",
        ),
        (
            "A hand",
            f"Finish closer to {BEST_TOTAL} than the dealer, without going over. Number cards "
            "score their number, and picture cards 10. An ace scores 11 while that keeps you "
            f"within {BEST_TOTAL}, which makes the hand soft, and otherwise 1.",
        ),
        (
            "Betting",
            f"Add chips before the clock runs out, from {rules.min_bet} to "
            f"{rules.max_bet}. Ready tells the table that you are done. With no bet you sit the "
            "round out, at no cost.",
        ),
        (
            "Your turn",
            "Hit takes a card. Stand keeps what you have. Double doubles your bet for exactly one "
            "more card. Split plays two cards of one rank as two hands, with a bet on each. If "
            "your clock runs out, the hand stands.",
        ),
        (
            "The dealer",
            "The dealer plays last and has no choices: turn the hidden card, draw below "
            f"{DEALER_STANDS_ON}, and then stand. If the dealer goes over, every hand still in "
            "play wins.",
        ),
        (
            "Winning",
            "A win pays as much as you bet, and equal totals give your bet back. "
            f"{BEST_TOTAL} on your first two cards is a blackjack, and pays {pay_words(rules)}.",
        ),
    ]


def seating(view: RoomView, free_seats: int) -> str:
    if view.is_over:
        return "Seats open again if a player asks for a rematch."
    if view.table:
        return "The game has started, so seats are closed until a rematch."
    if free_seats == 0:
        return "Every seat is taken for now."
    return "One seat is free." if free_seats == 1 else f"{free_seats} seats are free."


def waiting_note(view: RoomView, member: Member) -> str:
    if member.is_ai:
        character = CHARACTERS.get(member.portrait)
        return character.style_at(view.level, view.rules.has_title) if character else ""
    if member.is_asked:
        return "Has not answered"
    return "Host" if member.id == view.host else "Player"


def rematch_question(view: RoomView) -> str:
    """For a player who has yet to answer."""
    if view.table:
        return "The rematch has started. Your seat is kept, and you sit out until you join."
    if host := view.member(view.host):
        return f"{host.name} has opened a rematch. Play again?"
    return "A rematch is open. Play again?"


def start_warning(view: RoomView) -> str:
    """What a host should know before starting, if anything."""
    names = [member.name for member in view.members if member.is_asked]
    if not names:
        return ""
    who = f"{names[0]} has" if len(names) == 1 else f"{listed(names)} have"
    return f"{who} not answered. If you start now, they sit out until they join."


def removal_warning(member: Member) -> str:
    if member.is_ai:
        return ""
    if not member.is_present:
        return f"{member.name} is away. This frees the seat, and they can take another."
    if member.is_asked:
        return f"{member.name} has not answered. This frees the seat, and they can take another."
    return f"{member.name} can still watch, but cannot take a seat in this room again."


def _waiting(view: RoomView, you: int | None) -> Status:
    host = view.member(view.host)
    headline = "Waiting for the rematch" if view.game > 1 else "Waiting for the start"
    rivals = f", with {view.level} AI rivals" if len(view.players) < len(view.members) else ""
    if host and host.id == you:
        return "You are the host", f"Start when everyone is here{rivals}"
    if host and host.is_present:
        return headline, f"{host.name} starts the game{rivals}"
    if view.has_screen:
        return headline, f"The game starts from the shared screen{rivals}"
    return headline, "The room is waiting for a host"


def _turn(
    view: RoomView, table: TableView, turn: Turn, seat: int | None, seconds_left: float | None
) -> Status:
    member, which = view.members[turn.seat], _which_hand(table, turn)
    if table.offers_insurance:
        if turn.seat == seat:
            return "Insurance?", f"Half your bet, paid {INSURANCE_PAYS} to 1"
        return f"{labelled_name(member)} to answer", "Insurance is on offer"
    decision = decision_words(current_cell(table))
    if turn.seat == seat:
        clock = None if seconds_left is None else f"Auto-stand in {ceil(seconds_left)} s"
        return f"Your turn{which}", clock or decision
    headline = f"{labelled_name(member)}{which or ' to play'}"
    return headline, decision if member.is_present else "Away, so the hand will stand"


def _which_hand(table: TableView, turn: Turn) -> str:
    hands = len(table.seats[turn.seat].hands)
    return f", hand {turn.hand + 1} of {hands}" if hands > 1 else ""


def _dealer(hand: Hand) -> str:
    if hand.is_bust:
        return f"Dealer busts with {hand.total}"
    return f"Dealer has {total_words(hand).lower()}"


# The shared screen


def shared_status(view: RoomView) -> Status:
    """As `status`, for a whole room: it names who did best, and then who has yet to bet."""
    headline, detail = status(view)
    table = view.table
    if table is None or table.phase is not Phase.BETTING:
        return headline, detail
    unready = (view.members[seat] for seat in view.seats_to_bet(is_ai=False))
    names = [one.name for one in unready if one.is_present and not one.is_banned]
    has_begun = any(
        is_ready and not one.is_ai for is_ready, one in zip(view.ready, view.members, strict=True)
    )
    if names and has_begun:
        return "Place your bets", f"Waiting for {listed(names) if names[1:] else names[0]}"
    nets = [seat.net for seat in table.seats]
    if (best := max(nets)) > NO_CHIPS and nets.count(best) == 1:
        name = labelled_name(view.members[nets.index(best)])
        detail = f"Best of the last round: {name}, {best.signed()}"
    return "Place your bets", detail


def company_words(view: RoomView) -> str:
    """Beside Start."""
    players = view.players
    if not players:
        return "Nothing to install.\nAny phone’s browser will do."
    if asked := sum(player.is_asked for player in players):
        return f"{len(players) - asked} of {counted(len(players), 'player')} in for the rematch."
    return f"{counted(len(players), 'player')} seated.\nStart when everyone is here."
