import csv
import io

import pytest

from game.store.exports import as_text, hands_csv, record_json, write_new
from rules.record_reader import read_record
from tests.coaching.games import play, typed
from tests.store.filling import with_name
from tests.tables import DATA


def test_an_exported_record_reads_back_the_same():
    record = with_name(play(12, seats=2)[0], 'Zoë "]}')
    assert read_record(record_json(record)) == record


def test_each_hand_is_a_row_with_real_numbers():
    record = typed(
        ((20,), "8s 6h 8d Tc 3c Kh 9d 5s", "split double stand"), ((5,), "As 9h Kd 7c", "")
    )
    data = hands_csv(record)
    assert data.startswith(b"\xef\xbb\xbfRound,")
    assert data.decode("utf-8-sig").split("\r\n")[1:] == [
        "1,1,Seat,no,1,8♠ 3♣ 9♦,20,6♥ 10♣ 5♠,21,40,lose,-40,940,split double,split double,0,0,0.0,",
        "1,1,Seat,no,2,8♦ K♥,18,6♥ 10♣ 5♠,21,20,lose,-20,940,stand,stand,0,0,0.0,",
        "2,1,Seat,no,1,A♠ K♦,21,9♥ 7♣,16,5,blackjack,7.5,947.5,,,0,1,0.2,",
        "",
    ]


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\r\n=1", "007", "1/2", "March 1", "TRUE"],
)
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text(name):
    data = hands_csv(with_name(play(1)[0], name)).decode("utf-8-sig")
    assert next(csv.DictReader(io.StringIO(data)))["Player"] == f"'{name.strip()}"


def test_a_name_cannot_start_a_cell_and_plain_names_are_left_alone():
    assert as_text("a;=1\t=2\n=3") == "'a =1 =2 =3"
    assert [as_text(name) for name in ("Zoë", "运城", "Amber Fox")] == ["Zoë", "运城", "Amber Fox"]


def test_an_export_never_overwrites(tmp_path):
    paths = [write_new(tmp_path / "new", "game", ".csv", data) for data in (b"1", b"2")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("game.csv", b"1"),
        ("game-2.csv", b"2"),
    ]


def exported(name):
    return hands_csv(read_record((DATA / "formats" / name).read_bytes()))


def test_the_released_columns_are_as_they_were_byte_for_byte():
    old = (DATA / "formats/hands-1.csv").read_bytes().splitlines()
    new = exported("record-1.json").splitlines()
    assert [line.rsplit(b",", 6)[0] for line in new] == old


def test_a_house_game_is_exported_as_its_fixture():
    assert exported("record-2.json") == (DATA / "formats/hands-2.csv").read_bytes()


def test_the_new_columns_follow_each_hand_and_account_for_insurance():
    record = typed(
        ((20,), "2s 5h 3d 6c 4s 6d", "hit stand"),
        ((20,), "8s Ah 8d 7c 8h Kd 3c 2c", "insure split split stand stand stand"),
        house="2D H17",
    )
    rows = list(csv.DictReader(io.StringIO(hands_csv(record).decode("utf-8-sig"))))
    assert [(row["Moves"], row["Best moves"]) for row in rows] == [
        ("hit stand", "hit hit"),
        ("insure split split stand", "insure split split double"),
        ("stand", "double"),
        ("stand", "stand"),
    ]
    assert [float(row["Cost"]) > 0 for row in rows] == [True, True, True, False]
    assert [row["Running count"] for row in rows] == ["0", "6", "6", "6"]
    assert rows[-1]["True count"] == "3.2"
    assert [row["Insurance net"] for row in rows] == ["", "-10", "", ""]
    gains = (float(row[name] or 0) for row in rows for name in ("Net", "Insurance net"))
    assert 1000 + sum(gains) == float(rows[-1]["Stack"])


def test_a_move_by_the_chart_costs_nothing_but_is_not_best_where_the_cards_favour_another():
    def only_row(moves, cards):
        record = typed(((20,), f"4s Th 4d 7c 4h 4c{cards}", moves), house="1D")
        return next(csv.DictReader(io.StringIO(hands_csv(record).decode("utf-8-sig"))))

    for moves, cards in (("hit hit hit", " Kd"), ("hit hit stand", "")):
        row = only_row(moves, cards)
        assert (row["Best moves"], row["Cost"]) == ("hit hit stand", "0")
