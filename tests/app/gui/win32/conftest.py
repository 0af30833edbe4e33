import sys

import pytest

from tests.app.gui.window.seat import Seat


@pytest.fixture
def desktop(tmp_path):
    if sys.platform != "win32":
        pytest.skip("it needs Windows; .ci/windows runs it")
    from tests.app.gui.win32.desktop import WindowsDesktop

    with WindowsDesktop(tmp_path / "données") as desktop:
        yield desktop


@pytest.fixture
def seat(desktop, tmp_path):
    return Seat(desktop, tmp_path)
