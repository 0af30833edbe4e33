"""Shows part of a frame, where swapping buffers would copy every pixel of the window."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any, TypeAlias

# Takes the left, bottom, width and height of a part of the back buffer, in pixels.
PresentPart: TypeAlias = Callable[[int, int, int, int], None]

_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe")


def partial_presenter(window: Any) -> PresentPart | None:
    """Only for Mesa's software renderers on X11: a graphics card swaps fast, and never tears."""
    context = window.context
    if not (
        context.get_info().get_renderer().startswith(_SOFTWARE_RENDERERS)
        and hasattr(context, "glx_window")
        and context.config.glx_info.have_extension("GLX_MESA_copy_sub_buffer")
    ):
        return None
    from pyglet.gl.lib import link_GLX

    arguments = [ctypes.c_void_p, ctypes.c_ulong, *[ctypes.c_int] * 4]
    link: Any = link_GLX
    copy = link("glXCopySubBufferMESA", None, arguments)
    # Full screen replaces the drawable, so it is looked up each time.
    return lambda *box: copy(window.context.x_display, window.context.glx_window, *box)
