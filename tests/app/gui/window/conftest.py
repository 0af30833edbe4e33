from contextlib import closing

import pytest

from tests.app.gui.window.seat import Seat


@pytest.fixture
def seat(desktop, tmp_path):
    return Seat(desktop, tmp_path)


@pytest.fixture
def neighbour(desktop):
    from tests.app.gui.window.neighbour import Neighbour  # it loads Xlib

    with closing(Neighbour(desktop)) as neighbour:
        yield neighbour
