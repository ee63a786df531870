"""How to play, without what a kiosk lacks and with what only it has."""

from msgspec import structs

from rules.rulesets import TOURNAMENT
from scenes.help.topics import Topic
from scenes.kiosk.cabinet import ARCADE

_MISSING_KEYS = ("F11", "T")
_IN_A_TOURNAMENT = {
    "Seats": "You and 5 AI rivals",
    "Clocks": f"{TOURNAMENT.bet_seconds} s to bet, {TOURNAMENT.decision_seconds} s to decide",
    "Ends": f"After round {TOURNAMENT.round_limit}, or if nobody can bet",
}


def at_a_kiosk(pages: list[Topic]) -> list[Topic]:
    return [_games(page) if page.name == "Tournaments" else _controls(page) for page in pages]


def _controls(page: Topic) -> Topic:
    return structs.replace(page, keys=[key for key in page.keys if key[0] not in _MISSING_KEYS])


def _games(page: Topic) -> Topic:
    quick = (
        f"The three-minute game is a tournament of {ARCADE.round_limit} rounds, with "
        f"{ARCADE.bet_seconds} s to bet and {ARCADE.decision_seconds} s to decide. Your final "
        "chips go on today’s board, under a made-up name. Done ends your visit."
    )
    return structs.replace(
        page,
        points=[quick, *page.points[:2]],
        table=[[*row[:-1], _IN_A_TOURNAMENT.get(row[0], row[-1])] for row in page.table],
    )
