"""Sashikazune's name, and its walls as the segments of a pzprv3 answer."""

from ..._genre import Codecs

CODECS = Codecs(
    names=("sashikazune",),
    url_name="sashikazune",
    pzprv3_name="sashikazune",
    position_of_segments=lambda _puzzle, segments: tuple(sorted(segments)),
    segments_of_position=lambda walls: {(w[0], w[1], w[2], w[3]): 1 for w in walls},
    own_formats=("frame",),
)
