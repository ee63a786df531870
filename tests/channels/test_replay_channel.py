import json
from concurrent.futures import Executor, Future

import msgspec
import pytest

from game.channels.replay import ReplayChannel
from game.room.messages import Ready
from game.room.pace import Speed
from rules.events import CardDealt
from rules.record_reader import read_record
from rules.replay import Replay, result_of
from rules.view import Phase
from tests.coaching.games import play
from tests.tables import DATA

LEGAL = (DATA / "records/legal.jsonl").read_text(encoding="utf-8").splitlines()


class AtOnce(Executor):
    def submit(self, work, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except ValueError as error:
            future.set_exception(error)
        return future


def opened(record, speed=Speed.NORMAL):
    channel = ReplayChannel(record, ["halo"] * len(record.seats), None, AtOnce())
    channel.set_speed(speed)
    channel.poll(0)
    return channel


def play_through(channel):
    while not (channel.is_at_end or channel.ended):
        channel.poll(0)


def jump(channel, *where):
    channel.seek(*where)
    while channel.seeking and not channel.ended:
        channel.poll(0)


def without_stacks(record):
    rounds = [msgspec.structs.replace(one, stacks=None) for one in record.rounds]
    return msgspec.structs.replace(record, rounds=rounds)


@pytest.mark.parametrize("line", LEGAL, ids=range(len(LEGAL)))
def test_every_legal_record_ends_with_its_last_round_on_the_table(line):
    record = read_record(json.dumps(json.loads(line)["record"]).encode())
    channel, result = opened(record, Speed.INSTANT), result_of(record)
    play_through(channel)
    table = channel.view.table
    assert (channel.view.is_over, table.winners) == (result.over, result.winners)
    assert [seat.stack.number for seat in table.seats] == result.rounds[-1].stacks
    assert " ".join(table.dealer.cards) == result.rounds[-1].dealer


@pytest.mark.parametrize("prepare", [lambda record: record, without_stacks])
def test_a_jump_finds_the_table_as_playing_up_to_it_would(prepare):
    record, _ = play(800, seats=2)
    replay, tables = Replay(record), {}
    for _ in replay.steps():
        if replay.view.phase is Phase.DEALING and replay.view.round not in tables:
            view = replay.view
            tables[view.round] = [s.stack for s in view.seats], list(view.discards), view.shoe_left
    channel = opened(prepare(record))
    for number in (790, 1, 800, *range(395, 420), 61):
        jump(channel, number)
        view = channel.view.table
        assert view.round == number
        assert ([s.stack for s in view.seats], view.discards, view.shoe_left) == tables[number]


def test_it_keeps_the_pace_pauses_and_steps_a_card_at_a_time():
    channel = opened(play(2)[0])
    assert [len(channel.poll(time)) for time in (0, 0.04, 1)] == [1, 0, 1]
    channel.is_playing = False
    channel.send(Ready(1), 50)
    assert channel.poll(100) == []
    channel.step()
    ((event,),) = (update.events for update in channel.poll(100))
    assert isinstance(event, CardDealt)
    assert channel.poll(200) == []


def test_a_broken_round_ends_the_replay_and_is_named():
    record, _ = play(200)
    record.rounds[149] = msgspec.structs.replace(record.rounds[149], bets=(7,))
    channel = opened(record, Speed.INSTANT)
    jump(channel, 149)
    play_through(channel)
    assert "round 150: seat 0 cannot bet 7" in channel.ended
