"""How each genre is played, one folder each."""

from .hashi import HASHI
from .sashikazune import SASHIKAZUNE

KITS = {"hashi": HASHI, "sashikazune": SASHIKAZUNE}
