"""The shapes of the charts: outlines for Hashi's islands to fill, and Sashikazune's layouts."""

from collections.abc import Callable
from itertools import pairwise

# Whether a point is inside. Both coordinates run from -1 to 1, and y runs downward.
Outline = Callable[[float, float], bool]


def _disc(centre_x: float, centre_y: float, radius: float) -> Outline:
    return lambda x, y: (x - centre_x) ** 2 + (y - centre_y) ** 2 <= radius * radius


def _polygon(*corners: tuple[float, float]) -> Outline:
    def holds(x: float, y: float) -> bool:
        crossed = (
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise((*corners, corners[0]))
        )
        return sum(crossed) % 2 == 1

    return holds


def _union(*parts: Outline) -> Outline:
    return lambda x, y: any(part(x, y) for part in parts)


def _mirrored(right_half: Outline) -> Outline:
    return lambda x, y: right_half(abs(x), y)


_STAR = ((-0.01, -1.1), (0.32, -0.38), (1.1, -0.3), (0.52, 0.25), (0.72, 1.05), (-0.01, 0.6))
_FIR = ((-0.01, -1.1), (0.6, -0.3), (0.3, -0.3), (1.05, 0.62), (0.22, 0.62), (0.22, 1.1), (-1, 1.1))
_CROWN = ((-0.01, -1.1), (0.45, 0), (1.05, -0.9), (0.8, 1.1), (-0.01, 1.1))

# Each with the symmetry that its islands get.
OUTLINES: dict[str, tuple[Outline, str | None]] = {
    "Heart": (
        _mirrored(_union(_disc(0.5, -0.5, 0.52), _polygon((-1, -0.4), (1.02, -0.3), (-0.1, 1.15)))),
        "mirror",
    ),
    "Atoll": (lambda x, y: 0.22 <= x * x + y * y <= 1.08, "rotational"),
    "Diamond": (lambda x, y: abs(x) + abs(y) <= 1.08, "both"),
    "Cross": (lambda x, y: min(abs(x), abs(y)) <= 0.38, "rotational"),
    "Starfish": (_mirrored(_polygon(*_STAR)), "mirror"),
    "Hourglass": (lambda x, y: abs(x) <= 0.15 + 0.85 * abs(y), "rotational"),
    "Crescent": (lambda x, y: x * x + y * y <= 1.08 and not _disc(0.55, 0, 0.68)(x, y), None),
    "Fir": (_mirrored(_polygon(*_FIR)), "mirror"),
    "Butterfly": (
        _mirrored(_union(_disc(0.55, -0.5, 0.53), _disc(0.45, 0.58, 0.46), _disc(0, 0.05, 0.4))),
        "mirror",
    ),
    "Crown": (_mirrored(_polygon(*_CROWN)), "mirror"),
    "Sailing boat": (
        _union(
            _polygon((-1.1, 0.5), (1.1, 0.5), (0.6, 1.1), (-0.6, 1.1)),
            _polygon((-0.4, -1.15), (0.85, 0.25), (-0.1, 0.25), (-0.1, 0.6), (-0.4, 0.6)),
        ),
        None,
    ),
    "Pinwheel": (
        lambda x, y: (
            (x >= -0.1 and -x - 0.1 <= y <= 0.1)
            or (x <= 0.1 and -0.1 <= y <= 0.1 - x)
            or (y >= -0.1 and -0.1 <= x <= y + 0.1)
            or (y <= 0.1 and y - 0.1 <= x <= 0.1)
        ),
        "rotational",
    ),
}

# Rows, set off by spaces.
LAYOUTS = {
    "Heart": ".??.??. ?..?..? ?.....? .?...?. ..?.?.. ...?... .......",
    "Diamond": "?..?..? ..?.?.. .?...?. ?..?..? .?...?. ..?.?.. ?..?..?",
    "Saltire": "?..?..? .?...?. ..?.?.. ?..?..? ..?.?.. .?...?. ?..?..?",
    "Ring": "..????.. .?....?. ?......? ?..??..? ?..??..? ?......? .?....?. ..????..",
    "Smile": "..????.. .?....?. ?.?..?.? ?......? ?.?..?.? ?..??..? .?....?. ..????..",
    "Stairs": "??...??. .??...?? ..??.... ...??... ?...??.. ??...??. .??...?? ..??...?",
    "House": (
        "....?.... ...?.?... ..?...?.. .?..?..?. ?.......? .?.???.?. .?.....?. .?.?.?.?. .?.?.?.?."
    ),
    "Waves": (
        "?...?...? .?.?.?.?. ..?...?.. ?...?...? .?.?.?.?. ..?...?.. ?...?...? .?.?.?.?. ..?...?.."
    ),
    "Hourglass": (
        ".???????. ..?...?.. ?..?.?..? ....?.... ??..?..?? ....?.... ?..?.?..? ..?...?.. .???????."
    ),
    "Flower": (
        "...???... .?..?..?. ..?...?.. ?..?.?..? ??..?..?? ?..?.?..? ..?...?.. .?..?..?. ...???..."
    ),
    "Arrows": "?...?...?.. .?...?...?. ..?...?...? ...?...?... ..?...?...? .?...?...?. ?...?...?..",
    "Rain": (
        "?..?..?..? ..?..?..?. .?..?..?.. ?..?..?..? ..?..?..?. .?..?..?.. ?..?..?..? ..?..?..?."
    ),
    "Lantern": (
        "..?..?..?.. .?..?.?..?. ?..?...?..? ..?..?..?.. .?..?.?..?. ?..?...?..? "
        ".?..?.?..?. ..?..?..?.. ?..?...?..? .?..?.?..?. ..?..?..?.."
    ),
    "Trellis": (
        "?.....?.....? .?...?.?...?. ..?.?...?.?.. ...?..?..?... ..?.?...?.?.. .?...?.?...?. "
        "?..?..?..?..? .?...?.?...?. ..?.?...?.?.. ...?..?..?... ..?.?...?.?.. .?...?.?...?. "
        "?.....?.....?"
    ),
}
