"""These files are not named as tests, so that only ``python -m tests.elsewhere wine`` runs them."""

import pytest

from tests.elsewhere.on_wine.desktop import WineDesktop


@pytest.fixture
def desktop(tmp_path):
    with WineDesktop(tmp_path) as desktop:
        yield desktop
