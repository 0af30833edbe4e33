from .generate import GRADES as GRADES
from .generate import PuzzleRequest as PuzzleRequest
from .generate import make_puzzle as make_puzzle
from .generate import stream as stream
from .repair import can_trim as can_trim
from .repair import make_unique as make_unique
from .repair import number_unknowns as number_unknowns
from .repair import trim as trim
