"""Real refusals from the system, for the length of a `with` block."""

import ctypes
import os
import sys
from contextlib import contextmanager

import pytest

_CAPABILITIES_VERSION = 0x20080522
_OVERRIDE_PERMISSIONS = 0b110  # CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH


@contextmanager
def full_disk(_folder):
    """No file takes another byte."""
    resource = pytest.importorskip("resource", reason="posix only: it limits the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_disk(folder):
    with permissions(folder, 0o555):
        yield


@contextmanager
def permissions(folder, mask):
    """Takes all but these permissions from a folder and what it holds."""
    if sys.platform == "win32":
        pytest.skip("posix only: it takes permissions away")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in reversed(modes.items()):
        path.chmod(mode & mask)
    try:
        with _bound_by_permissions():
            yield
    finally:
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


@contextmanager
def _bound_by_permissions():
    """Root gives up its right to ignore them, on this thread and those that it starts."""
    if os.geteuid():
        yield
        return
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_OVERRIDE_PERMISSIONS
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert libc.capset(header, sets) == 0
