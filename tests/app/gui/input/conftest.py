import pytest

from tests.app.gui.input.evdev import Port
from tests.app.gui.input.sofa import Sofa


@pytest.fixture
def port(tmp_path, monkeypatch):
    port = Port(tmp_path, monkeypatch)
    yield port
    port.close()


@pytest.fixture
def sofa(game, port, monkeypatch):
    return Sofa(game, port, monkeypatch)
