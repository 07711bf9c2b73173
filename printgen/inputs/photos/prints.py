"""What a decoder is asked for, and what it gives."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from printgen.inputs.photos.framing import Crop, Focus, Pair
from printgen.inputs.photos.lookalikes import Likeness

_LIGHT_GREY, _DARK_GREY = 215, 70  # of 255
_LIGHT_SHARE = 0.25  # of an outline, from which a part of the picture is lost on white


@dataclass(frozen=True)
class Print:
    """A picture ready for a PDF: an upright sRGB or grey JPEG, and perhaps one byte of opacity a pixel."""

    name: str
    jpeg: bytes
    pixels: tuple[int, int]
    grey: bool
    alpha: bytes | None = None
    digest: str = ""  # the SHA-256 of the original file
    original: tuple[int, int] = (0, 0)  # its size in pixels, upright
    crop: Crop = (0, 0, 1, 1)
    is_light: bool = False  # a cut-out of which all or a good part would vanish on white


@dataclass(frozen=True)
class Request:
    """A print to make. Equal requests give equal prints, wherever the file now lies."""

    path: Path = field(compare=False)
    identity: tuple[object, ...]
    name: str
    setting: str
    window: Pair
    fit: str
    focus: Focus | None
    is_artwork: bool = False  # keeps its transparency, and is compressed less


@dataclass(frozen=True)
class Prepared:
    print: Print
    dpi: float
    likeness: Likeness
    has_more_frames: bool


def is_light(greys: bytes, alpha: bytes) -> bool:
    """Tell whether a cut-out needs a dark ground. Its outline decides: white within a coloured shape shows anyway."""
    half = max(alpha) // 2
    solid = alpha.translate(bytes(opacity > half for opacity in range(256)))
    outline = [greys[at] for run in re.finditer(b"\1+", solid) for at in (run.start(), run.end() - 1)]
    light, dark = sum(grey >= _LIGHT_GREY for grey in outline), sum(grey <= _DARK_GREY for grey in outline)
    return light > max(dark, _LIGHT_SHARE * len(outline))
