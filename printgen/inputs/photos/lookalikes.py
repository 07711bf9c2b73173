"""Tell which pictures are copies of each other, even when saved again or resized."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from PIL import Image, ImageChops

_THUMBNAIL = (32, 32)
_OUTLINE = (4, 4)
# In levels of 255. A copy differs a little everywhere; another each of the same scene differs a lot somewhere.
_MEAN_TOLERANCE = 2.0
_SPOT_TOLERANCE = 12
_OUTLINE_TOLERANCE = _MEAN_TOLERANCE * math.sqrt(_OUTLINE[0] * _OUTLINE[1] * 3)


@dataclass(frozen=True)
class Likeness:
    """A picture in brief: a thumbnail, and a few numbers that rule most pairs out quickly."""

    thumbnail: Image.Image
    outline: tuple[float, ...]

    @property
    def lightness(self) -> float:
        return sum(self.outline) / len(self.outline)


def likeness(pixels: Image.Image) -> Likeness:
    """Sum up an opaque picture."""
    thumbnail = pixels.resize(_THUMBNAIL, Image.Resampling.BILINEAR, reducing_gap=4).convert("RGB")
    return Likeness(thumbnail, tuple(map(float, thumbnail.resize(_OUTLINE, Image.Resampling.BOX).tobytes())))


def copies(pictures: Mapping[str, Likeness]) -> list[list[str]]:
    """Group the names of pictures that look the same."""
    groups: list[tuple[float, Likeness, list[str]]] = []
    for lightness, name in sorted((picture.lightness, name) for name, picture in pictures.items()):
        picture = pictures[name]
        for other_lightness, other, names in reversed(groups):
            if lightness - other_lightness > _MEAN_TOLERANCE:
                groups.append((lightness, picture, [name]))
                break
            if _same(picture, other):
                names.append(name)
                break
        else:
            groups.append((lightness, picture, [name]))
    return sorted(sorted(names) for _, _, names in groups if len(names) > 1)


def _same(one: Likeness, other: Likeness) -> bool:
    if math.dist(one.outline, other.outline) > _OUTLINE_TOLERANCE:
        return False
    difference = ImageChops.difference(one.thumbnail, other.thumbnail).convert("L")
    return not any(difference.histogram()[_SPOT_TOLERANCE + 1 :])
