import pytest

from tests.app.gui.harness import Game, open_gl_context, renderer

# isort: split
from pyglet.image import ImageData

from hashigane_app.draw.shapes import Canvas
from hashigane_app.gui.parts.emblem import SEAL_RED
from hashigane_app.gui.window.icon import WindowIcon


@pytest.mark.parametrize(("channels", "way"), [("BGRAAAAA", -1), ("ARGB", -1), ("BGRA", 1)])
def test_the_icon_gives_each_platform_what_pyglets_own_image_would(channels, way):
    open_gl_context().switch_to()
    Game._rendered_last = None
    icon = WindowIcon(Canvas(), renderer())
    rgba, pitch = icon.get_data("RGBA", -4 * icon.width), way * icon.width * len(channels)
    assert rgba[4 * (64 * icon.width + 8) :][:3] == bytes(SEAL_RED[:3]), "red comes first"
    assert len(set(rgba[3::4])) > 2, "it has a soft edge on a clear ground"
    image = ImageData(icon.width, icon.height, "RGBA", rgba, -4 * icon.width)
    assert icon.get_image_data().get_data(channels, pitch) == image.get_data(channels, pitch)
