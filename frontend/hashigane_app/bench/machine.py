"""The hardware and software that a measurement was made on."""

import platform
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hashigane._core import ENGINE_PATH
from hashigane._parallel import usable_cores


@dataclass(frozen=True)
class Machine:
    cpu: str
    cores: int
    system: str
    python: str
    engine_path: str


def describe_machine() -> Machine:
    return Machine(
        _processor(),
        usable_cores(),
        f"{platform.system()} {platform.release()} {platform.machine()}",
        f"{platform.python_implementation()} {platform.python_version()}",
        ENGINE_PATH,
    )


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
