"""How each genre appears in the window, one folder each."""

from .hashi import HASHI
from .sashikazune import SASHIKAZUNE

STYLES = {"hashi": HASHI, "sashikazune": SASHIKAZUNE}
