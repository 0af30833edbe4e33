"""What the game tells a player about each genre."""

from . import hashi, sashikazune
from .guide import Guide

HELP: dict[str, Guide] = {"sashikazune": sashikazune.GUIDE, "hashi": hashi.GUIDE}
