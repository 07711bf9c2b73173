"""Read a colour as CSS writes it."""

import colorsys
import math
import re
from functools import lru_cache

_HSV = r"hs[vb]\((\d+\.?\d*),(\d+\.?\d*)%,(\d+\.?\d*)%\)"


@lru_cache(maxsize=1024)  # a drawing repeats a few colours thousands of times
def css_colour(text: str) -> tuple[float, ...] | None:
    """Give red, green, blue and opacity from 0 to 1, unclamped. Give None for what is not an sRGB colour."""
    from tinycss2.color4 import Color, parse_color

    try:
        colour = parse_color(text)
        channels = tuple(colour.to("srgb")) if isinstance(colour, Color) else ()
    except (ValueError, NotImplementedError):  # an empty color(), or a space such as Lab
        return None
    return channels if channels and all(map(math.isfinite, channels)) else None


def parse_colour(text: str) -> str:
    """Turn a setting's opaque colour into "#rrggbb". Raise ValueError for anything else."""
    unspaced = "".join(text.lower().split())
    if found := re.fullmatch("#?([0-9a-f]{6})", unspaced):  # as bundled themes have them, so tinycss2 is not loaded
        return f"#{found[1]}"
    channels = css_colour(text) or css_colour(unspaced) or _hsv(unspaced)
    if not channels or channels[3] < 1 or not all(-0.001 < channel < 1.001 for channel in channels):
        raise ValueError(text)
    return f"#{bytes(math.floor(255 * channel + 0.5) for channel in channels[:3]).hex()}"


def _hsv(text: str) -> tuple[float, ...] | None:
    """CSS has no hsv(), but stored editions may."""
    if not (found := re.fullmatch(_HSV, text)):
        return None
    hue, saturation, value = map(float, found.groups())
    return *colorsys.hsv_to_rgb(hue / 360, saturation / 100, value / 100), 1
