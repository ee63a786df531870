import signal

import pytest

from tests.shell.recorder import Recorder
from tests.shell.rig import Rig


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig


@pytest.fixture
def scene(rig):
    """A red scene, already on screen."""
    scene = Recorder()
    rig.stack.push(scene)
    rig.frame()
    return scene


@pytest.fixture
def signals_restored():
    before = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, before)
