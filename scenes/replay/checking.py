"""Checks a long record from a file while it plays, and shows how far that has come."""

from game.channels.timeline import Check
from rules.records import Record, RecordError
from scenes.dialogs import Message
from scenes.table.stage import Part, Stage
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas

_PLACE = 48, 104


class Checking(Part):
    def __init__(self, stage: Stage, record: Record) -> None:
        super().__init__(stage)
        self.check: Check | None = Check(record, stage.screen.services.worker)
        self._rounds = len(record.rounds)
        self._words = ""

    def update(self) -> None:
        screen = self.stage.screen
        try:
            if self.check and self.check.is_done():
                self.check = None
                screen.toast(f"All {self._rounds:,} rounds keep the rules.")
        except RecordError as error:
            self.check = None
            text = f"The record breaks a rule: {error}.\nThe rounds before it can still be watched."
            screen.open(Message(screen.services, "A fault in this record", text))
        words = f"Checking the record: {int(self.check.share * 100)}%" if self.check else ""
        if words != self._words:
            self._words = words
            screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        if self._words:
            canvas.put(pill(canvas.look, self._words, PillKind.PLAIN), *_PLACE, "midleft")
