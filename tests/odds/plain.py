"""The odds by plain recursion in exact fractions, sharing no code or shortcut with the game's.

The hole card is dealt first, as at the table, and a split is played out card by card, hand
after hand, from one shoe. Only small shoes finish. A shoe is a sorted string of ranks, and
any discards follow a bar. A house is a tuple of its words, read here without the game's help.
"""

from fractions import Fraction
from functools import cache


def points(rank):
    return min("A23456789TJQK".index(rank) + 1, 10)


def total(hand):
    hard = sum(map(points, hand))
    return hard + 10 if "A" in hand and hard <= 11 else hard


def plus(cards, more):
    return "".join(sorted(cards + more))


def draws(shoe):
    last_cards, bar, discards = shoe.partition("|")
    pile = last_cards or discards
    assert pile
    for rank in sorted(set(pile)):
        rest = pile.replace(rank, "", 1)
        yield (
            rank,
            Fraction(pile.count(rank), len(pile)),
            (rest + bar + discards if last_cards else bar + rest),
        )


def holes(up, unseen):
    possible = [draw for draw in draws(unseen) if total(up + draw[0]) != 21]
    no_natural = sum(chance for _, chance, _ in possible)
    return [(hole, chance / no_natural, shoe) for hole, chance, shoe in possible]


@cache
def next_cards(up, unseen, house=()):
    if "ENHC" in house:
        return list(draws(unseen))
    chances = {}
    for hole, hole_chance, shoe in holes(up, unseen):
        for rank, chance, rest in draws(shoe):
            left, bar, discards = rest.partition("|")
            drawn = rank, plus(left, hole) + bar + discards
            chances[drawn] = chances.get(drawn, 0) + hole_chance * chance
    return [(rank, chance, rest) for (rank, rest), chance in chances.items()]


@cache
def against_dealer(mine, dealer, shoe, hits_soft_17=False):
    theirs = total(dealer)
    if theirs == 21 and len(dealer) == 2:
        return -1
    if theirs >= 17 and not (hits_soft_17 and theirs == 17 and sum(map(points, dealer)) == 7):
        return 1 if theirs > 21 else (mine > theirs) - (mine < theirs)
    return sum(
        p * against_dealer(mine, plus(dealer, rank), rest, hits_soft_17)
        for rank, p, rest in draws(shoe)
    )


@cache
def stand(mine, up, unseen, house=()):
    if mine > 21:
        return -1
    seconds = draws(unseen) if "ENHC" in house else holes(up, unseen)
    return sum(
        p * against_dealer(mine, plus(up, card), shoe, "H17" in house) for card, p, shoe in seconds
    )


@cache
def hit(hand, up, unseen, house=()):
    value = 0
    for rank, chance, rest in next_cards(up, unseen, house):
        more = plus(hand, rank)
        best = stand(total(more), up, rest, house)
        if total(more) < 21:
            best = max(best, hit(more, up, rest, house))
        value += chance * best
    return value


def double(hand, up, unseen, house=()):
    drawn = next_cards(up, unseen, house)
    return 2 * sum(p * stand(total(hand + rank), up, rest, house) for rank, p, rest in drawn)


def may_double(hand, house, is_split=False):
    least = 10 if "D10" in house else 9 if "D9" in house else None
    is_open = len(hand) == 2 and not (is_split and "NDAS" in house)
    return is_open and (least is None or least <= total(hand) <= 11)


def split(rank, up, unseen, splits_left, spare_stakes, house=()):
    """Write every ten-value card as T for a house, which splits them by value."""

    @cache
    def unsplit_choice(hand, has_stake):
        shoe = plus(unseen, rank * 2)
        for card in hand:
            shoe = shoe.replace(card, "", 1)
        values = {"stand": stand(total(hand), up, shoe, house), "hit": hit(hand, up, shoe, house)}
        if has_stake and may_double(hand, house, is_split=True):
            values["double"] = double(hand, up, shoe, house)
        return max(values, key=values.get)

    @cache
    def play(waiting, done, shoe, splits, stakes):
        def after_card(place):
            for card, chance, rest in next_cards(up, shoe, house):
                hands = (*waiting[:place], plus(waiting[place], card), *waiting[place + 1 :])
                yield chance, hands, rest

        def finish(hands, stake):
            return hands[1:], tuple(sorted((*done, (min(total(hands[0]), 22), stake))))

        if not waiting:
            return sum(stake * stand(mine, up, shoe, house) for mine, stake in done)
        if rank in waiting:
            dealt = after_card(waiting.index(rank))
            return sum(p * play(hands, done, rest, splits, stakes) for p, hands, rest in dealt)
        hand = waiting[0]
        if hand == rank * 2 and splits and stakes and (rank != "A" or "RSA" in house):
            return play((rank, rank, *waiting[1:]), done, shoe, splits - 1, stakes - 1)
        if rank == "A" or total(hand) >= 21:
            return play(*finish(waiting, 1), shoe, splits, stakes)
        match unsplit_choice(hand, stakes > 0):
            case "stand":
                return play(*finish(waiting, 1), shoe, splits, stakes)
            case "hit":
                return sum(p * play(h, done, rest, splits, stakes) for p, h, rest in after_card(0))
        return sum(
            p * play(*finish(h, 2), rest, splits, stakes - 1) for p, h, rest in after_card(0)
        )

    return play((rank, rank), (), unseen, splits_left - 1, spare_stakes - 1)
