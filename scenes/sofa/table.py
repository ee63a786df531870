"""The table on the shared screen."""

from scenes.dialogs import MenuItem
from scenes.sofa.status import Announcer, StatusBar
from scenes.sofa.way_back import WayBack
from scenes.table.felt import Air, Felt
from scenes.table.header import Header
from scenes.table.plates import Plates
from scenes.table.stage import Part
from scenes.table.standings import Standings
from scenes.table.table_talk import Bubble, SideTalk
from scenes.table.title_odds import TitleOdds
from scenes.table_scene import TableScene


class SofaTable(TableScene):
    @property
    def title(self) -> str:
        return "Tournament"

    def make_parts(self) -> list[Part]:
        stage = self.stage
        scenery = [Felt(stage), StatusBar(stage), Plates(stage), Bubble(stage), Air(stage)]
        scenery.append(Announcer(stage))
        return [
            *scenery,
            TitleOdds(stage),
            Standings(stage),
            SideTalk(stage),
            Header(stage, self.title),
        ]

    def default_focus(self) -> None:
        return None

    def menu_items(self) -> list[MenuItem]:
        first, *rest = super().menu_items()
        if self.online is None:
            return [first, *rest]
        way_back = WayBack(self.services, str(self.online.invitation))
        return [first, MenuItem("Show the QR code", lambda: self.open(way_back)), *rest]
