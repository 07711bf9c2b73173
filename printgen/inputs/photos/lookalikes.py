"""Tell which pictures are copies of each other, even when saved again or resized."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

THUMBNAIL_SIDE = 32
_OUTLINE_SIDE = 4
# In levels of 255. A copy differs a little everywhere; another shot of the same scene differs a lot somewhere.
_MEAN_TOLERANCE = 2.0
_SPOT_TOLERANCE = 12
_OUTLINE_TOLERANCE = _MEAN_TOLERANCE * math.sqrt(_OUTLINE_SIDE**2 * 3)


@dataclass(frozen=True)
class Likeness:
    """A picture in brief: a thumbnail, and a few numbers that rule most pairs out quickly."""

    thumbnail: bytes
    outline: tuple[float, ...]

    @property
    def lightness(self) -> float:
        return sum(self.outline) / len(self.outline)


def likeness(thumbnail: bytes) -> Likeness:
    """Sum up a picture from the RGB pixels of its square thumbnail."""
    block = THUMBNAIL_SIDE // _OUTLINE_SIDE
    runs = [thumbnail[at : at + 3 * block] for at in range(0, len(thumbnail), 3 * block)]
    rows = block * _OUTLINE_SIDE  # runs in a row of blocks
    blocks = [
        b"".join(runs[top + column : top + rows : _OUTLINE_SIDE])
        for top in range(0, len(runs), rows)
        for column in range(_OUTLINE_SIDE)
    ]
    return Likeness(thumbnail, tuple(sum(each[channel::3]) / block**2 for each in blocks for channel in range(3)))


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
    if one.thumbnail == other.thumbnail:
        return True
    steps = (abs(mine - theirs) for mine, theirs in zip(one.thumbnail, other.thumbnail, strict=True))
    greys = (0.299 * red + 0.587 * green + 0.114 * blue for red, green, blue in zip(steps, steps, steps, strict=True))
    return all(round(grey) <= _SPOT_TOLERANCE for grey in greys)
