from importlib import import_module

import pytest

from hashigane_app.gui import launch


@pytest.mark.parametrize("name", launch.PRELOADED)
def test_what_is_preloaded_exists(name):
    """The launcher swallows the error, so a wrong name would only delay the first frame."""
    assert import_module(name, launch.__package__)
