from importlib import import_module

import pytest

from hashigane_app.gui import launch
from tests.app.gui.desktop import Desktop


@pytest.mark.parametrize("name", launch.PRELOADED)
def test_what_is_preloaded_exists(name):
    """The launcher swallows the error, so a wrong name would only delay the first frame."""
    assert import_module(name, launch.__package__)


def test_a_game_that_is_terminated_closes_its_store(tmp_path):
    with Desktop(tmp_path, managed=False) as desktop:
        desktop.start("play", "hashi-001")
        desktop.process.terminate()
        assert desktop.wait_for_exit() == (0, "")
    assert not [*tmp_path.glob("locks/*"), *tmp_path.glob("*-wal")]
