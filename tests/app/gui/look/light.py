"""Luminance and contrast of whole pictures, as WCAG defines them."""

import numpy as np

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def luminance(pixels):
    return _LINEAR[np.asarray(pixels)] @ [0.2126, 0.7152, 0.0722]


def contrast(first, second):
    """Pixel by pixel. It is all that is left of their difference in greyscale."""
    ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05)
    return np.maximum(ratio, 1 / ratio)
