"""A lone command skips the library's parser, and must mean just what it would have meant there."""

import pytest
from websockets.frames import CloseCode, Frame, Opcode

from game.net.protocol import encode
from game.relay.framing import framed, is_pong, short_message, size_as_sent
from game.room.messages import Refusal, Say


def sent(data, opcode=Opcode.TEXT, fin=True, mask=True):
    return Frame(opcode, data, fin).serialize(mask=mask)


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 2**16 - 1, 2**16])
def test_only_a_whole_short_masked_text_is_read_at_once(length):
    text = b"x" * length
    whole = sent(text)
    assert size_as_sent(Frame(Opcode.TEXT, text)) == len(whole)
    assert short_message(whole) == (text if length <= 125 else None)
    others = [whole[:-1], whole + whole, sent(text, fin=False), sent(text, Opcode.BINARY)]
    assert not any(short_message(data) is not None for data in [*others, sent(text, mask=False)])


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 2**16 - 1, 2**16])
def test_a_message_is_framed_as_the_library_frames_it(length):
    assert framed(b"x" * length) == sent(b"x" * length, mask=False)


def test_only_an_empty_pong_is_taken_for_the_answer_to_a_ping():
    pong = sent(b"", Opcode.PONG)
    others = pong[:-1], pong + pong, sent(b"x", Opcode.PONG), sent(b"", Opcode.PING), sent(b"")
    assert is_pong(pong)
    assert not any(map(is_pong, others))


@pytest.fixture
def line(start_relay):
    """A seated player, and a way to have their bytes arrive in the very pieces given."""
    relay = start_relay(max_message_rate=1000)
    player = relay.player()
    (visitor,) = relay.relay.visitors

    def arrive(*pieces):
        for piece in pieces:
            relay.call(lambda piece=piece: visitor.data_received(piece))

    return player, arrive


def test_a_command_is_heard_wherever_it_is_cut(line):
    player, arrive = line
    frame = sent(b'{"type":"Nonsense"}')
    for cut in range(1, len(frame)):
        arrive(frame[:cut], frame[cut:], frame)
        assert ["Nonsense" in player.expect(Refusal).reason for _ in range(2)] == [True, True]


def test_the_end_of_one_message_is_never_taken_for_another(line):
    player, arrive = line
    inner = sent(encode(Say("Hidden")))
    header_with_a_blank_mask = bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0])
    arrive(header_with_a_blank_mask, inner)
    assert isinstance(player.hear(), Refusal)
    arrive(sent(encode(Say("Plain"))))
    assert [event.line.text for event in player.hear().events] == ["Plain"]


def test_a_message_in_fragments_is_joined_around_a_pong(line):
    player, arrive = line
    say = encode(Say("In two parts"))
    arrive(sent(say[:9], fin=False), sent(b"", Opcode.PONG), sent(say[9:], Opcode.CONT))
    assert [event.line.text for event in player.hear().events] == ["In two parts"]


def test_a_message_inside_another_breaks_the_protocol(line):
    player, arrive = line
    arrive(sent(b"{", fin=False), sent(encode(Say("Out of turn"))))
    assert player.wait_closed() == CloseCode.PROTOCOL_ERROR
    assert "Out of turn" not in "".join(player.frames)
