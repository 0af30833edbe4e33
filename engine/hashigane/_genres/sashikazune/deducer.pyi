from enum import IntEnum

from ..._core.types import Cell
from ..._deduction.deducer import Deducer

class Rule(IntEnum):
    ONE_IS_A_BEND = 0
    ONLY_DIRECTION = 1
    ARM_GOES_ON = 2
    OTHER_ARM = 3
    DEAD_END = 4
    NUMBER_LIMIT = 5
    DIRECTIONS = 6
    NO_ROOM_TO_BEND = 7
    ONLY_REACH = 8
    STRANDING = 9
    STRANDING_ARM = 10

class SashikazuneDeducer(Deducer):
    def cell_of(self, variable: int) -> Cell: ...
    def next_to(self, variable: int, direction: int) -> int: ...
