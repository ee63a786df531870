import pytest

from tests.net.device import Device
from tests.relay.conftest import relay, start_relay
from tests.relay.go_between import GoBetween

__all__ = ["relay", "start_relay"]


@pytest.fixture
def new_device():
    devices = []

    def make(folder=None):
        devices.append(Device(folder))
        return devices[-1]

    yield make
    for device in devices:
        device.close()


@pytest.fixture
def go_between():
    proxies = []

    def make(port, **options):
        proxies.append(GoBetween(port, **options))
        return proxies[-1]

    yield make
    for proxy in proxies:
        proxy.close()
