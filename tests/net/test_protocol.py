import copy
import json
import os
import re
import subprocess
import sys
from contextlib import closing
from typing import get_args

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.net import protocol
from game.net.protocol import Cause, RejectedError
from game.net.soundness import SoundnessCheck
from game.room.events import Event, fold
from game.room.messages import Command, Ready, Snapshot, Start, Update
from game.room.openings import empty_room
from game.room.room import Room
from game.room.state import Keys
from game.store.store import Store
from rules.events import HouseEvent
from rules.legality import RefusedError
from rules.rulesets import TOURNAMENT
from tests.net.frames import FRAMES, WITH_FEATURES
from tests.relay.process import CHECKOUT, RelayProcess
from tests.relay.rig import PATIENCE

MANUAL = (CHECKOUT / "docs" / "protocol.md").read_text(encoding="utf-8")
DECODERS = {
    kind.__name__: decode
    for kinds, decode in (
        ((protocol.Hello,), protocol.decode_hello),
        (get_args(protocol.Entrance), protocol.decode_entrance),
        (get_args(protocol.Request), protocol.decode_request),
        (get_args(protocol.Reply), protocol.decode_reply),
    )
    for kind in kinds
}
EVENTS = {kind.__name__ for kind in get_args(Event) if kind not in get_args(HouseEvent)}
REQUESTS = [frame for frame in FRAMES if DECODERS[frame["type"]] is protocol.decode_request]
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-2, 7)
    | st.floats()
    | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)


@st.composite
def bent(draw, frames):
    """A real frame with one of its values replaced."""
    frame = parent = copy.deepcopy(draw(st.sampled_from(frames)))
    while True:
        key = draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        if not (parent[key] and isinstance(parent[key], dict | list) and draw(st.integers(0, 4))):
            parent[key] = draw(JSON)
            return json.dumps(frame)
        parent = parent[key]


def rewritten(frame):
    return json.loads(protocol.encode(DECODERS[frame["type"]](json.dumps(frame))))


def additions(old, new):
    """The fields that `new` has gained. Anything else about it must be as it was."""
    if isinstance(old, dict):
        gained = {key: new[key] for key in new.keys() - old.keys()}
        return gained | {k: v for key in old for k, v in additions(old[key], new[key]).items()}
    if isinstance(old, list):
        pairs = zip(old, new, strict=True)
        return {k: v for pair in pairs for k, v in additions(*pair).items()}
    assert old == new
    return {}


def test_version_1_frames_read_and_write_as_they_always_have_with_these_fields_added():
    assert additions(FRAMES, [rewritten(frame) for frame in FRAMES]) == {
        "features": [],
        "reshuffled": [],
        "titles": 0,
        "last_round_played": 0,
        "shuffles_every_round": False,
        "decks": 6,
        "natural_pays": [3, 2],
        **dict.fromkeys(("insurance", "insurance_net"), {"halves": 0}),  # noqa: RUF024
        **dict.fromkeys(("double_totals", "penetration", "last_asked")),
        **dict.fromkeys(("doubles_after_split", "has_hole_card"), True),
        **dict.fromkeys(("hits_soft_17", "splits_by_value", "resplits_aces"), False),
        **dict.fromkeys(("has_surrender", "has_insurance", "has_run_dry"), False),
        **dict.fromkeys(("name", "game", "viewer", "no_seat")),
        **dict.fromkeys(("is_asked", "is_banned", "has_screen"), False),
    }


def test_the_frames_of_features_read_and_write_as_they_always_have():
    assert [rewritten(frame) for frame in WITH_FEATURES] == WITH_FEATURES


def test_the_fixtures_have_every_frame_and_event():
    assert {frame["type"] for frame in FRAMES + WITH_FEATURES} == set(DECODERS)
    assert {
        event["type"] for frame in FRAMES + WITH_FEATURES for event in frame.get("events", ())
    } == EVENTS


def test_the_manual_names_every_frame_event_and_cause():
    assert [
        name
        for name in (*DECODERS, *EVENTS, *Cause, *protocol.Feature)
        if f"`{name}`" not in MANUAL
    ] == []


def test_every_cause_has_a_plain_message():
    assert set(protocol.REASONS) == set(Cause)


@settings(max_examples=400)
@given(st.binary(max_size=40) | st.text(max_size=40) | bent(FRAMES + WITH_FEATURES))
def test_any_data_is_decoded_or_refused_in_words_that_can_be_sent(data):
    for decode in set(DECODERS.values()):
        try:
            frame = decode(data)
        except RejectedError as error:
            frame, decode = error.frame, protocol.decode_reply
        assert decode(protocol.encode(frame)) == frame


@settings(max_examples=100)
@given(
    st.lists(bent(REQUESTS) | st.sampled_from(REQUESTS).map(json.dumps), max_size=12), st.booleans()
)
def test_any_command_is_obeyed_or_changes_nothing_and_what_follows_is_sound(frames, has_started):
    room, check = Room(empty_room(TOURNAMENT, Keys.fresh(1)), {}, 0), SoundnessCheck()
    room.join("ada", "Amber Fox", "newsboy", 0)
    room.join("grace", "Jade Owl", "newsboy", 0)
    if has_started:
        room.handle("ada", Start(), 0)
    check.admit(room.snapshot(None, 0))
    for now, data in enumerate(frames):
        before = copy.deepcopy(room.state)
        try:
            command = protocol.decode_request(data)
            updates = room.handle("ada", command, now) if isinstance(command, Command) else []
        except (RejectedError, RefusedError):
            assert room.state == before
        else:
            for update in updates + room.tick(now):
                check.admit(protocol.decode_reply(protocol.encode(update)))


SNAPSHOT_IN_PLAY = [frame for frame in FRAMES if frame["type"] == "Snapshot"][-1]


@settings(max_examples=300)
@given(bent([frame for frame in FRAMES if frame["type"] in ("Update", "Snapshot")]))
def test_whatever_is_found_sound_can_be_folded_and_filed(data):
    snapshot, check = protocol.decode_reply(json.dumps(SNAPSHOT_IN_PLAY)), SoundnessCheck()
    check.admit(snapshot)
    try:
        message = protocol.decode_reply(data)
        assume(isinstance(message, Snapshot | Update))
        check.admit(message)
    except RejectedError:
        return
    view = message.view if isinstance(message, Snapshot) else snapshot.view
    for event in getattr(message, "events", ()):
        fold(view, event)
    with closing(Store(None)) as store:
        store.keep_online_rounds(view, 1)
        assert store.take_notices() == []


def test_the_manuals_bot_plays_a_whole_game(tmp_path, new_device):
    bot = tmp_path / "bot.py"
    bot.write_text(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    host = new_device()
    with RelayProcess.with_no_beats(tmp_path) as relay:
        link = host.host(relay.address).link
        command, environment = [sys.executable, bot, link], os.environ | {"no_proxy": "127.0.0.1"}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as process:
            try:
                host.until(lambda channel: len(channel.view.members) == 2).send(Start(), 0)
                for number in range(1, 21):
                    host.until(lambda c, n=number: c.view.table and c.view.table.round == n)
                    host.send(Ready(number))
                view = host.until(lambda channel: channel.view.is_over).view
                printed = process.communicate(timeout=PATIENCE)[0]
            finally:
                process.kill()
    seat = view.seat_of(2)
    assert view.ledger.tallies[seat].hands == 20
    assert printed == f"Finished with {view.table.seats[seat].stack.number:g} chips.\n"
