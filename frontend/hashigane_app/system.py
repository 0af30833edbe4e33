"""What differs between Linux, Windows and macOS, short of pyglet's windows and pads.

Those have a file for each system, in `gui/window` and `gui/input/devices`.
"""

from __future__ import annotations

import errno
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TextIO

IS_WINDOWS = sys.platform == "win32"
IS_MAC = sys.platform == "darwin"
IS_LINUX = not (IS_WINDOWS or IS_MAC)
"""Other systems with X11 are treated alike."""

SHORTCUT_KEY = "Cmd" if IS_MAC else "Ctrl"
"""For prompts, such as f"{SHORTCUT_KEY}+click"."""
ALT_KEY = "Option" if IS_MAC else "Alt"

if IS_WINDOWS:
    GRAPHICS_ADVICE = (
        "Install the driver from the maker of the graphics card. In a virtual machine, install "
        "Microsoft's OpenCL, OpenGL and Vulkan Compatibility Pack."
    )
elif IS_MAC:
    GRAPHICS_ADVICE = "Run it from the Mac's own desktop."
else:
    GRAPHICS_ADVICE = "On Debian or Ubuntu, install libgl1, libgl1-mesa-dri and libxrender1."

_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def with_wildcards_expanded(arguments: Iterable[str]) -> list[str]:
    """Windows' shells leave this to the program. What matches no file, such as a URL, stays."""
    expanded = []
    for argument in arguments:
        matches = []
        if IS_WINDOWS and ("*" in argument or "?" in argument) and "://" not in argument:
            from glob import glob

            # Brackets are ordinary letters there.
            matches = sorted(glob(argument.replace("[", "[[]")), key=str.casefold)
        expanded += matches or [argument]
    return expanded


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because its reader has gone."""
    return isinstance(error, BrokenPipeError) or (IS_WINDOWS and error.errno == errno.EINVAL)


def enable_colour(terminal: TextIO) -> bool:
    """Whether it then obeys colour codes. A Windows console has to be asked, and may refuse."""
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt

    kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
    console = ctypes.c_void_p(msvcrt.get_osfhandle(terminal.fileno()))
    return bool(
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        and kernel.SetConsoleMode(console, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
    )


def allow_audio_on_threads() -> None:
    """Windows' audio needs COM, which pyglet starts on the main thread alone."""
    if sys.platform == "win32":
        import ctypes

        ctypes.oledll.ole32.CoIncrementMTAUsage(ctypes.byref(ctypes.c_void_p()))


def font_folders() -> list[str]:
    if IS_WINDOWS:
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif IS_MAC:
        folders = ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    else:
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        folders = ["~/.fonts", *(f"{data}/fonts" for data in (own, *shared.split(":")))]
    return [os.path.expanduser(os.path.expandvars(folder)) for folder in folders]
