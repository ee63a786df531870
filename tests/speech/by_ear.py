"""A player who knows the chart, and nothing of the game but the sentences that they hear."""

import re

from rules.strategy import CHART, Cell, HandKind

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}
AMOUNT = r"(\d[\d,]*(?:\.5)?)"
DECISION = re.compile(
    r"(?P<kind>Hard|Soft|Pair) (?:of )?(?P<total>\d+|ace).*? against (?:an )?(?P<up>\d+|ace)\..*"
    r"\b(?P<moves>(?:Hit|Stand)[a-z, ]*)\?"
)


def number(words):
    return 1 if words == "ace" else float(words.replace(",", ""))


class ByEar:
    """It keeps its own count of its chips, and holds each call to bet against that."""

    def __init__(self, game):
        self.game = game
        self.chips = 1000
        self.moves = []
        self.bets = 0

    def keys_for(self, sentence):
        for verb, amount in re.findall(rf"You(?:r insurance)? (win|lose)s? {AMOUNT}", sentence):
            self.chips += number(amount) * (1 if verb == "win" else -1)
        if re.search("Place your bet|Your bet is", sentence):
            assert number(re.search(f"You have {AMOUNT} chips", sentence)[1]) == self.chips
            self.bets += 1
            return ["4", "enter"] if "Place" in sentence else ["enter"]
        if "Insurance?" in sentence:
            return ["n"]
        if asked := DECISION.search(sentence):
            kind = HandKind(asked["kind"].lower())
            advice = CHART[Cell(kind, number(asked["total"]), number(asked["up"]))]
            move = next(move for move in advice.actions if move in asked["moves"].lower())
            self.moves.append(move)
            return [KEYS[move]]
        return []

    def answer(self, press=None):
        """Act on whatever has been said since the last time."""
        for sentence in self.game.take_heard():
            for key in self.keys_for(sentence):
                self.game.frame(seconds=0.3)  # the time that it takes to understand
                (press or self.game.press)(key)

    def play_until(self, is_done):
        for _ in range(5000):
            self.game.frame(seconds=0.25)
            if is_done():
                for sentence in self.game.take_heard():
                    self.keys_for(sentence)
                return
            self.answer()
        raise AssertionError(f"stuck after {self.game.transcript[-8:]}")
