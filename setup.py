"""Builds every .pyx under engine/. HASHIGANE_CHECKED=1 adds invariants and sanitizers."""

import os
import sys
import sysconfig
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
    # What threads share is read-only, or changed in a critical section.
    "freethreading_compatible": True,
}

if sys.platform == "win32":
    COMPILE, LINK = ["/O2"], []
elif CHECKED:
    COMPILE, LINK = ["-O1", "-g", "-fno-omit-frame-pointer", "-fno-wrapv", *SANITIZERS], SANITIZERS
else:
    COMPILE, LINK = ["-O3", "-g0", "-fno-wrapv", "-fno-strict-aliasing"], []

# A wheel has to run on every x86-64 and Arm machine. So only the modules named *_avx2 get flags
# that name a processor, and they are imported only where _core/processor.pyx has found one.
AVX2 = ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
PLATFORM = sysconfig.get_platform()  # a cross build names its own in _PYTHON_HOST_PLATFORM
if PLATFORM.startswith("macosx"):  # one compiler run may serve both architectures
    AVX2 = [word for flag in AVX2 for word in ("-Xarch_x86_64", flag)]
elif PLATFORM == "win-amd64":
    AVX2 = ["/arch:AVX2"]
elif PLATFORM == "mingw_x86_64":  # GCC does not align Windows' stack for vectors
    AVX2 += ["-Wa,-muse-unaligned-vector-move"]
elif not PLATFORM.endswith(("x86_64", "amd64")):
    AVX2 = []
MACROS = {"HASHIGANE_CHECKED": CHECKED, "HASHIGANE_AVX2": AVX2}

extensions = [
    Extension(
        ".".join(source.relative_to("engine").with_suffix("").parts),
        [source.as_posix()],
        include_dirs=["engine"],
        define_macros=[(name, "1") for name, is_set in MACROS.items() if is_set],
        extra_compile_args=COMPILE + (AVX2 if source.stem.endswith("_avx2") else []),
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
