from enum import IntEnum

from ..._core.types import Cell
from ..._deduction.deducer import Deducer

class Rule(IntEnum):
    FULL = 0
    CROSSING = 1
    JUST_ENOUGH = 2
    ONE_EACH_WAY = 3
    AT_LEAST = 4
    AT_MOST = 5
    CUT_OFF = 6
    ONLY_WAY_OUT = 7
    WAY_OUT_NEEDED = 8

class HashiDeducer(Deducer):
    def lane_count(self) -> int: ...
    def cell_of(self, island: int) -> Cell: ...
    def ends_of(self, lane: int) -> tuple[int, int]: ...
    def lanes_of(self, island: int) -> list[int]: ...
    def group_of(self, island: int) -> list[int]: ...
