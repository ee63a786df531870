"""Whatever answers at a relay's address, the game goes on."""

import json
import threading
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from game.net.links import Link, RelayAddress
from game.net.protocol import Cause
from game.net.sockets import SILENT_LOG
from tests.net.frames import first_of
from tests.relay.rig import wait_until

GREETING, SNAPSHOT = (
    first_of("Greeting"),
    first_of("Snapshot", lambda frame: frame["view"]["table"]),
)


@pytest.fixture
def false_relay():
    servers = []

    def start(*frames, **options):
        def talk(connection):
            with suppress(ConnectionClosed):
                for frame in frames:
                    connection.send(frame if isinstance(frame, str) else json.dumps(frame))
                for _ in connection:
                    pass

        servers.append(
            server := serve(talk, "127.0.0.1", 0, logger=SILENT_LOG, close_timeout=0.1, **options)
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return Link(RelayAddress(*server.socket.getsockname()), "a" * 26)

    yield start
    for server in servers:
        server.shutdown()


def update(**event):
    return {"type": "Update", "events": [event]}


def snapshot(**changes):
    return SNAPSHOT | {"view": SNAPSHOT["view"] | changes}


@pytest.mark.parametrize(
    "frames",
    [
        ["not JSON"],
        [SNAPSHOT],
        [GREETING, update(type="RoundEnded")],
        [GREETING, snapshot(offers=[])],
        [GREETING, snapshot(members=[])],
        [GREETING, snapshot(spectators=10**30)],
        [GREETING, SNAPSHOT | {"you": 99}],
        [GREETING, SNAPSHOT | {"clock": 1e9}],
        [GREETING, SNAPSHOT, GREETING],
        [GREETING, SNAPSHOT, {"type": "Update", "events": []}],
        [GREETING, SNAPSHOT, update(type="Unheard of")],
        [GREETING, SNAPSHOT, update(type="CardDealt", seat=0, hand=7, card="As")],
        [GREETING, SNAPSHOT, update(type="TimedOut", seat=-1)],
        [GREETING, SNAPSHOT, update(type="GameEnded", winners=[9])],
        [GREETING, SNAPSHOT, update(type="MemberLeft", member=1)],
        [GREETING, SNAPSHOT, update(type="TurnStarted", turn={"seat": 0, "hand": 3, "prompt": 1})],
    ],
)
def test_an_unsound_frame_ends_the_channel_with_a_message(false_relay, new_device, frames):
    device = new_device()
    device.watch(false_relay(*frames))
    assert device.until(lambda channel: channel.ended).cause is Cause.MALFORMED
    assert len(device.messages) == (len(frames) == 3)


def test_another_version_is_named(false_relay, new_device):
    assert new_device().watch(false_relay(GREETING | {"version": 2})).cause is Cause.VERSION


def test_a_relays_words_are_cleaned(false_relay, new_device):
    rejected = {"type": "Rejected", "cause": "full", "reason": "No\0 room\n\u202ehere"}
    assert new_device().watch(false_relay(rejected)).ended == "No room here"


def test_a_redirect_is_not_followed(false_relay, new_device, relay):
    real = relay.player().link

    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = real.socket_url
        return response

    assert "No relay answered" in new_device().join(false_relay(process_request=redirect)).ended


def test_a_token_goes_only_to_the_relay_that_issued_it(false_relay, new_device, relay):
    device, heard = new_device(), []
    device.host(relay.address)
    ((issuer, token),) = device.sign_ins.tokens_at(str(relay.address)).items()

    def listen_in(connection, request):
        receive = connection.recv
        connection.recv = lambda *args, **kwargs: heard.append(receive(*args, **kwargs))

    rejected = {"type": "Rejected", "cause": "full", "reason": "Full"}
    device.join(false_relay(GREETING | {"relay": issuer}, rejected, process_request=listen_in))
    wait_until(lambda: len(heard) == 2)
    assert json.loads(heard[1]) == {"type": "SignIn", "name": device.sign_ins.name}
    assert token not in heard[0]
