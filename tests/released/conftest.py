import pytest

from tests.released.release import Release


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    return Release.unpacked_in(tmp_path_factory.mktemp("release"))
