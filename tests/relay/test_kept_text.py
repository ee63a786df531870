import pytest

from game.room.messages import Say, Start

JOINED = "می\u200cروم 👩\u200d🚀 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize("has_started", [False, True])
def test_joiners_in_chat_outlast_a_restart(start_relay, has_started):
    relay = start_relay()
    host = relay.player()
    relay.player(host.link)
    if has_started:
        host.send(Start())
        host.until(lambda view: view.table)
    host.send(Say(JOINED))
    host.until(lambda view: JOINED in [line.text for line in view.lines])
    relay.stop()
    again = start_relay().player(host.link, host.token)
    assert JOINED in [line.text for line in again.view.lines]
