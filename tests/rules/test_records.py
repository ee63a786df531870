import json
import tracemalloc

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.cards import DECK
from rules.large_records import PIECE_BYTES
from rules.record_reader import read_record
from rules.records import RecordError
from rules.replay import result_of
from tests.rules.junk import SHAPES
from tests.tables import DATA, cases

ROUND = {"bets": [20], "cards": "8s 6h 8d Tc 3c Kh 9d 5s", "moves": "split double stand"}
RECORD = {"format": 1, "rules": "solo", "seats": [{"name": "Zoë"}], "rounds": [ROUND]}
TEXT = json.dumps(RECORD, indent=1, ensure_ascii=False)

CAUSES = {
    "K-Q is not a pair": "round 1: .*one rank",
    "No split after a hit": "round 1: .*split on two cards",
    "No double on three cards": "round 1: .*double on two cards",
    "No second split at the solo table": "round 1: .*at most 2 hands",
    "No fifth hand in a tournament": "round 1: .*at most 4 hands",
    "Split aces cannot be split again": "round 1: moves are left over",
    "No split without the chips": "round 1: .*need 10 chips",
    "A solo bet is a multiple of 5": "round 1: .*multiple of 5",
    "A bet of 505": "round 1: .*largest bet is 500",
    "A tournament bet of 9": "round 1: .*smallest bet is 10",
    "A bet above the stack": "round 1: .*stack of 39.5",
    "A 21st round": "round 21: the game is already over",
}


def result(record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    return msgspec.to_builtins(result_of(read_record(data)))


@pytest.mark.parametrize("case", cases("legal.jsonl"), ids=lambda case: case["case"])
def test_a_legal_record_gives_its_known_result(case):
    assert result(case["record"]) == case["result"]


@pytest.mark.parametrize("case", cases("refused.jsonl"), ids=lambda case: case["case"])
def test_a_record_that_breaks_a_rule_names_the_round_and_the_cause(case):
    with pytest.raises(RecordError, match=CAUSES[case["case"]]):
        result(case["record"])


def test_the_crowded_record_has_24_hands():
    assert len(result((DATA / "records/crowded.json").read_bytes())["rounds"][0]["hands"]) == 24


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.upper().encode(),
        TEXT.lower().encode(),
        TEXT.replace("Tc", "10c").encode(),
        TEXT.replace("8s 6h 8d", "  8s,6h ,  8♦").encode(),
        TEXT.replace('"format"', '"note": {"a": 1, "a": 2}, "format"').encode(),
        TEXT.replace("20", "20.0").encode(),
    ],
    ids=range(12),
)
def test_a_record_reads_the_same_however_it_was_typed_or_saved(data):
    assert result(data)["rounds"][0]["stacks"] == [940]
    assert read_record(data).seats[0].name.lower() == "zoë"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cards": "8s 6h 8d"}, "cards are missing"),
        ({"cards": ROUND["cards"] + " 2d"}, "cards are left over, starting with 2d"),
        ({"cards": "8s " * 7}, "seventh copy of 8s"),
        ({"cards": "8s 1x"}, "'1x' is not a card"),
        ({"moves": "split double"}, "a move is missing for seat 0, holding 8d Kh"),
        ({"moves": "fold"}, "'fold' is not a move"),
        ({"moves": "surrender"}, "This table has no surrender"),
        ({"stacks": [1000]}, r"the stacks come to \[940\], not \[1000\]"),
        ({"bets": [20, 20]}, "2 bets"),
        ({"bets": [0]}, "smallest bet"),
        ({"bets": [-20]}, "smallest bet"),
        ({"bets": [7.5]}, "bets"),
        ({"bets": [True]}, "bets"),
    ],
)
def test_a_faulty_round_is_named(change, message):
    with pytest.raises(RecordError, match=f"round 2: .*{message}"):
        result(RECORD | {"seats": [{"name": "", "stack": 1060}], "rounds": [ROUND, ROUND | change]})


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n oops', "line 2"),
        (b"[" * 100_000, "too deep"),
        (b" " * 20_000_001, "over 20 MB"),
        (b'{"format": 1, "FORMAT": 2}', "given twice"),
        ([RECORD], "one JSON object"),
        ({"format": 3}, "format 3 is newer"),
        ({"format": 1}, '"rules" is missing'),
        (RECORD | {"rules": "poker"}, "solo or tournament"),
        (RECORD | {"discards": "2s 1x"}, "'1x' is not a card"),
        (RECORD | {"discards": " ".join(DECK * 3)}, "would have been shuffled"),
        (RECORD | {"seats": []}, "1 to 5 seats"),
        (RECORD | {"seats": [{"name": "", "stack": 10.25}]}, "whole or half chips"),
        (RECORD | {"seats": [{"name": "", "stack": float("nan")}]}, "whole or half chips"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_file_gets_its_cause(record, message):
    with pytest.raises(RecordError, match=message):
        result(record)


def test_a_table_of_bots_alone_replays():
    assert not result(RECORD | {"seats": [{"name": "Basil", "ai": True}]})["over"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3),
)


@given(st.sampled_from([*RECORD, *ROUND, "stacks", "name", "ai", "stack"]), JSON)
def test_any_value_anywhere_is_read_or_refused_cleanly(key, value):
    record = RECORD | {"seats": [{"name": "", key: value}], "rounds": [ROUND | {key: value}]}
    try:
        answer = result(record | {key: value})
    except RecordError as error:
        answer = str(error)
    assert answer


@pytest.mark.parametrize(
    "shape",
    [
        *("arrays in bare", "objects in unknown key", "floats in seats", "objects in rounds"),
        *("integers in bets", "pairs in later rounds", "strings in unclosed", "keys", "nesting"),
        *("one string with an emoji", "cards", "UTF-16", "rounds of words", "long bets"),
        *("later rounds with no cards", "a game cut short"),
    ],
)
def test_the_largest_junk_is_refused_without_being_built(shape):
    data = SHAPES[shape]()
    tracemalloc.start()
    try:
        with pytest.raises(RecordError):
            read_record(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 100_000_000


@pytest.fixture(scope="module")
def long_text():
    push = {"bets": [5], "cards": "Ts Th Td Tc", "moves": "stand", "stacks": [1000]}
    return json.dumps(RECORD | {"rounds": [push] * 14_000 + [ROUND]}, ensure_ascii=False)


@pytest.mark.parametrize(
    "save",
    [
        *(lambda text, name=name: text.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        lambda text: text.upper().encode(),
        lambda text: text.replace("Ts Th", "Ts\tTh").replace("5]", "5.0]").encode() + b"\r\n\x1a",
        lambda text: text.replace("{", '{"junk": [' + "[]," * 10**6 + "0],", 1).encode(),
        lambda text: text.replace("{", '{"discards": null, "FORMAT": 1,', 1).encode(),
    ],
)
def test_a_large_record_is_as_forgiving_as_a_small_one(long_text, save):
    assert len(long_text) > PIECE_BYTES
    record = read_record(save(long_text))
    assert record.seats[0].name.lower() == "zoë"
    assert len(record.rounds) == 14_001
    assert (record.rounds[-2].bets, record.rounds[-1].moves.lower()) == ((5,), ROUND["moves"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[20]", "[7.5]", "round 14001: .*bets"),
        ('"bets": [20]', '"bets": [20], "BETS": [5]', "given twice"),
        ('"format": 1', '"format": 1, "format": 2', "given twice"),
        ('"format": 1', '"format": 99', "newer"),
        ("}]}", "}]", "not valid JSON"),
    ],
)
def test_a_large_record_names_its_fault(long_text, old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(long_text.replace(old, new).encode())
