import pytest

from tests.relay.rig import RunningRelay


@pytest.fixture
def start_relay(tmp_path):
    """Starts relays that share one data folder unless given another, and stops them all."""
    relays = []

    def start(folder=tmp_path / "relay", **options):
        folder.mkdir(exist_ok=True)
        relays.append(RunningRelay(folder, **options))
        return relays[-1]

    yield start
    for relay in relays:
        relay.stop()


@pytest.fixture
def relay(start_relay):
    return start_relay()
