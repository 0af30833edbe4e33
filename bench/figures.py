"""A measured figure beside its target, and the clocks that the suites share."""

import gc
import subprocess
import sys
import time
from dataclasses import dataclass
from typing import NamedTuple

# A child starts with its parent's peak memory, so a small process stands between them.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
lines = subprocess.run(sys.argv[1:], capture_output=True, check=True).stdout.count(b"\\n")
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6
print(time.perf_counter() - start, peak, lines)
"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self):
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)

    def line(self, name_width):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{word} {self._shown(at)}" for word, at in bounds if at is not None)
        outcome = "MISSED" if self.missed else "met" if target else ""
        shown = self._shown(self.value)
        return f"{self.name:<{name_width}}  {shown:>12}  {target:<20}  {outcome}".rstrip()

    def _shown(self, value):
        number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        return number + self.unit if self.unit in ("", "×", "%") else f"{number} {self.unit}"


def timed(work, clock=time.process_time):
    """The seconds that one call takes, in CPU time unless another clock is given."""
    gc.collect()
    start = clock()
    work()
    return clock() - start


def best_time(work, repeats=5, clock=time.process_time):
    """The least time of several calls: other load on the machine only ever adds to it."""
    return min(timed(work, clock) for _ in range(repeats))


class Run(NamedTuple):
    seconds: float
    megabytes: float
    lines: float


def measure_command(command):
    """Its wall time, its peak memory, and how many lines it printed."""
    return Run(
        *map(float, subprocess.check_output([sys.executable, "-c", _MEASURE, *command]).split())
    )
