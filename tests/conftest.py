import shutil
import signal
import sys
from ctypes.util import find_library

import pytest


def pytest_configure():
    # A shell starts background jobs with Ctrl-C ignored, and the commands under test inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    is_here = {"posix": sys.platform != "win32", "linux": sys.platform == "linux"}
    for item in items:
        for mark in item.iter_markers():
            if not is_here.get(mark.name, True):
                item.add_marker(pytest.mark.skip(reason=f"{mark.name} only: {mark.args[0]}"))


PROGRAMS = {
    "Xvfb": "xvfb",
    "desktop-file-validate": "desktop-file-utils",
    "openbox": "openbox",
    "pdftoppm": "poppler-utils",
    "xclip": "xclip",
    "xdotool": "xdotool",
    "xwininfo": "x11-utils",
}
LIBRARIES = {"GL": "libgl1 libgl1-mesa-dri", "EGL": "libegl1", "Xrender": "libxrender1"}


def pytest_terminal_summary(terminalreporter, exitstatus):
    """Window and print tests are never skipped, so say why they fail on a bare system."""
    if not exitstatus or sys.platform != "linux":
        return
    missing = [package for name, package in PROGRAMS.items() if not shutil.which(name)]
    missing += [package for name, package in LIBRARIES.items() if not find_library(name)]
    if missing:
        terminalreporter.line(
            "Window and print tests need system packages. Debian, Ubuntu: "
            f"sudo apt install {' '.join(missing)}",
            red=True,
        )
