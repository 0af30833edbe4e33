"""Builds every .pyx under engine/. HASHIGANE_CHECKED=1 adds invariants and sanitizers."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CHECKED = os.environ.get("HASHIGANE_CHECKED") == "1"
PREBUILT = os.environ.get("HASHIGANE_PREBUILT") == "1"  # ./run has built them in place
BUILD = "build/checked" if CHECKED else "build/release"
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=undefined"]

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}

# No -march or -mpopcnt: a wheel has to run on every x86-64 and Arm machine.
if sys.platform == "win32":
    COMPILE, LINK = ["/O2"], []
elif CHECKED:
    COMPILE, LINK = ["-O1", "-g", "-fno-omit-frame-pointer", "-fno-wrapv", *SANITIZERS], SANITIZERS
else:
    COMPILE, LINK = ["-O3", "-g0", "-fno-wrapv", "-fno-strict-aliasing"], []

extensions = [
    Extension(
        ".".join(source.relative_to("engine").with_suffix("").parts),
        [source.as_posix()],
        define_macros=[("HASHIGANE_CHECKED", "1")] if CHECKED else [],
        extra_compile_args=COMPILE,
        extra_link_args=LINK,
    )
    for source in sorted(Path("engine").rglob("*.pyx"))
    if not PREBUILT
]

setup(
    ext_modules=cythonize(
        extensions, include_path=["engine"], build_dir=BUILD, compiler_directives=DIRECTIVES
    ),
    options={"build": {"build_base": BUILD}, "build_ext": {"parallel": os.cpu_count()}},
)
