import pytest

from tests.kiosk.booth import Booth


@pytest.fixture
def open_booth(caplog):
    """A kiosk hides errors from its visitors, so the log is checked for them afterwards."""
    booths = []

    def open_booth(**settings):
        booths.append(Booth(**settings))
        return booths[-1]

    yield open_booth
    for booth in booths:
        booth.close()
    assert not [record.exc_text for record in caplog.get_records("call") if record.exc_info]
