import shutil
import signal
from ctypes.util import find_library


def pytest_configure():
    # A shell starts background jobs with Ctrl-C ignored, and the commands under test inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool", "xclip": "xclip", "pdftoppm": "poppler-utils"}
LIBRARIES = {"GL": "libgl1 libgl1-mesa-dri", "EGL": "libegl1", "Xrender": "libxrender1"}


def pytest_terminal_summary(terminalreporter, exitstatus):
    """Window and print tests are never skipped, so say why they fail on a bare system."""
    if not exitstatus:
        return
    missing = [package for name, package in PROGRAMS.items() if not shutil.which(name)]
    missing += [package for name, package in LIBRARIES.items() if not find_library(name)]
    if missing:
        terminalreporter.line(
            "Window and print tests need system packages. Debian, Ubuntu: "
            f"sudo apt install {' '.join(missing)}",
            red=True,
        )
