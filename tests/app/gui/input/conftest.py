import pytest

from tests.app.gui.input.evdev import Port


@pytest.fixture
def port(tmp_path, monkeypatch):
    port = Port(tmp_path, monkeypatch)
    yield port
    port.close()
