"""Frames that go straight to the socket arrive as those through the transport do."""

import socket

from game.relay.framing import framed
from game.relay.outlet import write_to_all
from tests.relay.rig import wait_until


def test_frames_stay_whole_and_in_order_as_a_socket_fills_and_drains(start_relay):
    relay = start_relay(max_backlog_bytes=2**24)
    player = relay.player()
    (visitor,) = relay.relay.visitors
    sending = visitor.transport.get_extra_info("socket")
    sending.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    messages = [f"{number:05}" * 100_000 for number in range(10)]

    def write_all():
        for message in messages:
            visitor.write(framed(message.encode()))
        return visitor.transport.get_write_buffer_size()

    for _ in range(2):
        assert relay.call(write_all), "the socket never filled"
        assert [player.socket.recv(10) for _ in messages] == messages
        relay.call(lambda: visitor.write(framed(b"drained")))
        assert player.socket.recv(10) == "drained"


def test_nothing_is_written_to_whoever_is_given_a_closed_sockets_number(relay):
    leaver = relay.player()
    (gone,) = relay.relay.visitors
    leaver.close()
    wait_until(lambda: not relay.relay.visitors)
    player = relay.player()
    (visitor,) = relay.relay.visitors
    relay.call(lambda: write_to_all([gone], framed(b"for the leaver")))
    relay.call(lambda: write_to_all([gone, visitor], framed(b"for all")))
    assert gone.descriptor is None
    assert player.socket.recv(10) == "for all"
