"""The odds by plain recursion in exact fractions, sharing no code or shortcut with the game's.

The hole card is dealt first, as at the table, and a split is played out card by card, hand
after hand, from one shoe. Only small shoes finish. A shoe is a sorted string of ranks.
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
    for rank in sorted(set(shoe)):
        yield rank, Fraction(shoe.count(rank), len(shoe)), shoe.replace(rank, "", 1)


def holes(up, unseen):
    possible = [draw for draw in draws(unseen) if total(up + draw[0]) != 21]
    no_natural = sum(chance for _, chance, _ in possible)
    return [(hole, chance / no_natural, shoe) for hole, chance, shoe in possible]


@cache
def next_cards(up, unseen):
    chances = {}
    for _, hole_chance, shoe in holes(up, unseen):
        for rank, chance, _ in draws(shoe):
            chances[rank] = chances.get(rank, 0) + hole_chance * chance
    return [(rank, chance, unseen.replace(rank, "", 1)) for rank, chance in chances.items()]


@cache
def against_dealer(mine, dealer, shoe):
    theirs = total(dealer)
    if theirs >= 17:
        return 1 if theirs > 21 else (mine > theirs) - (mine < theirs)
    return sum(p * against_dealer(mine, plus(dealer, rank), rest) for rank, p, rest in draws(shoe))


@cache
def stand(mine, up, unseen):
    if mine > 21:
        return -1
    return sum(p * against_dealer(mine, up + hole, shoe) for hole, p, shoe in holes(up, unseen))


@cache
def hit(hand, up, unseen):
    value = 0
    for rank, chance, rest in next_cards(up, unseen):
        more = plus(hand, rank)
        standing = stand(total(more), up, rest)
        value += chance * (standing if total(more) >= 21 else max(standing, hit(more, up, rest)))
    return value


def double(hand, up, unseen):
    drawn = next_cards(up, unseen)
    return 2 * sum(p * stand(total(hand + rank), up, rest) for rank, p, rest in drawn)


def split(rank, up, unseen, splits_left, spare_stakes):
    @cache
    def unsplit_choice(hand, may_double):
        shoe = plus(unseen, rank * 2)
        for card in hand:
            shoe = shoe.replace(card, "", 1)
        values = {"stand": stand(total(hand), up, shoe), "hit": hit(hand, up, shoe)}
        if may_double:
            values["double"] = double(hand, up, shoe)
        return max(values, key=values.get)

    @cache
    def play(waiting, done, shoe, splits, stakes):
        def after_card(place):
            for card, chance, rest in next_cards(up, shoe):
                hands = (*waiting[:place], plus(waiting[place], card), *waiting[place + 1 :])
                yield chance, hands, rest

        def finish(hands, stake):
            return hands[1:], tuple(sorted((*done, (min(total(hands[0]), 22), stake))))

        if not waiting:
            return sum(stake * stand(mine, up, shoe) for mine, stake in done)
        if rank in waiting:
            dealt = after_card(waiting.index(rank))
            return sum(p * play(hands, done, rest, splits, stakes) for p, hands, rest in dealt)
        hand = waiting[0]
        if rank == "A" or total(hand) >= 21:
            return play(*finish(waiting, 1), shoe, splits, stakes)
        if hand == rank * 2 and splits and stakes:
            return play((rank, rank, *waiting[1:]), done, shoe, splits - 1, stakes - 1)
        match unsplit_choice(hand, len(hand) == 2 and stakes > 0):
            case "stand":
                return play(*finish(waiting, 1), shoe, splits, stakes)
            case "hit":
                return sum(p * play(h, done, rest, splits, stakes) for p, h, rest in after_card(0))
        return sum(
            p * play(*finish(h, 2), rest, splits, stakes - 1) for p, h, rest in after_card(0)
        )

    return play((rank, rank), (), unseen, splits_left - 1, spare_stakes - 1)
