"""Keeps glibc from hoarding what the graphics driver has freed."""

import ctypes

from hashigane_app.system import IS_LINUX

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 1 << 20


def give_back_free_memory() -> None:
    """Now, and from now on. Left alone, glibc keeps twice the largest picture ever freed."""
    if IS_LINUX and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.mallopt(_M_TRIM_THRESHOLD, _LARGE_BLOCK)
        library.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        library.malloc_trim(0)
