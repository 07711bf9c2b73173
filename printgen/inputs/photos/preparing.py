"""Prepare picture files for print: cropped, sized for a window on the card and stripped of metadata."""

import os
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from printgen.base import limits
from printgen.base.errors import InputError, did_you_mean
from printgen.base.lengths import INCH
from printgen.inputs.photos.finding import Photo, skip_warnings
from printgen.inputs.photos.lookalikes import Likeness, copies, likeness
from printgen.inputs.photos.opening import UnusableError, opened, quiet_pillow, unreadable
from printgen.inputs.photos.pixels import decode, decoding_bytes, to_srgb, upright_size

Pair = tuple[float, float]

PRINT_DPI = 300
BLURRY_DPI = 150
# Of the height that a tall photo loses, this share comes off the top: heads are there.
HEADROOM_SHARE = 0.15

_MOST_THREADS = 4
_LARGE_BYTES = 64_000_000
_FAINT_ALPHA = 16  # Resizing leaves only rounding errors as the colour of fainter pixels.


@dataclass(frozen=True)
class Print:
    """A picture ready for a PDF: an upright sRGB or grey JPEG, and perhaps one byte of opacity a pixel."""

    name: str
    jpeg: bytes
    pixels: tuple[int, int]
    grey: bool
    alpha: bytes | None = None


@dataclass(frozen=True)
class _Cropped:
    pixels: Image.Image
    profile: bytes | None
    dpi: float
    has_more_frames: bool


@dataclass(frozen=True)
class _Prepared:
    print: Print
    dpi: float
    likeness: Likeness
    has_more_frames: bool


@dataclass(frozen=True)
class _Original:
    """A photo, known by its name and its file's identity, so that a hard link to it is the same original."""

    photo: Photo = field(compare=False)
    identity: tuple[object, ...]


def prepare_photos(
    photos: Sequence[Photo],
    window: Pair,
    fit: str,
    focus: Mapping[str, Pair],
    progress: Callable[[int, int], None] | None = None,
) -> tuple[list[Print], list[str]]:
    """Return a print of every sound photo, in order, and warnings. `progress` gets the number done and the total."""
    points = _focus_points(focus, [photo.name for photo in photos])
    prepared: list[_Prepared] = []
    skipped = []
    with quiet_pillow():
        pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
        # Large pictures take turns on one thread. A lock would not do: each thread keeps the memory that it has freed.
        slow_lane = ThreadPoolExecutor(1)
        try:
            jobs = []
            for photo in photos:
                lane = slow_lane if _is_large(photo, window, fit) else pool
                jobs.append(lane.submit(_prepare_photo, photo, window, fit, points.get(photo.name)))
            for done, (photo, job) in enumerate(zip(photos, jobs, strict=True), 1):
                if isinstance(result := job.result(), str):
                    skipped.append((photo.name, result))
                else:
                    prepared.append(result)
                if progress:
                    progress(done, len(photos))
        finally:
            slow_lane.shutdown(wait=False, cancel_futures=True)
            pool.shutdown(cancel_futures=True)
    return [each.print for each in prepared], skip_warnings(skipped) + _warnings(prepared)


def prepare_artwork(path: Path, window: Pair, fit: str, setting: str) -> tuple[Print, list[str]]:
    """Return a crisp print of a logo or a back picture, with its transparency, and warnings."""
    try:
        with quiet_pillow():
            cropped = _decode_and_crop(Photo(path.name, path), window, fit, (0.5, 0.5), setting)
    except UnusableError as reason:
        raise InputError(f'Cannot use "{path}" ({reason}).', "Give a PNG or JPEG file.", setting=setting) from None
    prepared = _finish(path.name, cropped, artwork=True)
    return prepared.print, _warnings([prepared])


def _focus_points(focus: Mapping[str, Pair], names: Sequence[str]) -> dict[str, Pair]:
    points = {unicodedata.normalize("NFC", name): point for name, point in focus.items()}
    known = set(names)
    for name in [name for name in points if name not in known]:
        if (posix := name.replace("\\", "/").removeprefix("./")) not in known:
            raise InputError(
                f'There is a focus point for "{name}", but no picture of that name.',
                did_you_mean(name, names) + "Give its path under the pictures folder.",
                setting="focus",
            )
        points[posix] = points.pop(name)
    return points


def _is_large(photo: Photo, window: Pair, fit: str) -> bool:
    try:
        with opened(photo.path, photo.name, "images") as picture:
            return decoding_bytes(picture, _framing(picture.size, window, fit)[1] / PRINT_DPI) > _LARGE_BYTES
    except UnusableError:
        return False  # Preparing it will give the reason.


def _prepare_photo(photo: Photo, window: Pair, fit: str, focus: Pair | None) -> _Prepared | str:
    """Return a failure as its reason: a stored exception would keep the half-decoded picture in memory."""
    try:
        file = photo.path.stat()
        identity = (photo.name, file.st_dev, file.st_ino or photo.path, file.st_size, file.st_mtime_ns)
        return _prepare_once(_Original(photo, identity), window, fit, focus)
    except OSError as error:
        return unreadable(error)
    except UnusableError as reason:
        return str(reason)


@lru_cache(maxsize=limits.PICTURES)  # a live preview asks for the same prints after every change
def _prepare_once(original: _Original, window: Pair, fit: str, focus: Pair | None) -> _Prepared:
    return _finish(original.photo.name, _decode_and_crop(original.photo, window, fit, focus, "images"), artwork=False)


def _decode_and_crop(photo: Photo, window: Pair, fit: str, focus: Pair | None, setting: str) -> _Cropped:
    """Decode, crop and shrink."""
    with opened(photo.path, photo.name, setting) as picture:
        more_frames = picture.format in ("TIFF", "GIF", "PNG", "WEBP") and getattr(picture, "is_animated", False)
        size = upright_size(picture)
        shown, dpi = _framing(size, window, fit)
        shrink = max(1.0, dpi / PRINT_DPI)
        whole, extent = decode(picture, shrink)
        # Rounding down keeps to the resolution; the small addition keeps exact sizes from losing a pixel.
        width, height = (max(1, int(side / shrink + 1e-6)) for side in shown)
        box = _crop(extent, (shown[0] / size[0], shown[1] / size[1]), focus)
        pixels = whole.resize((width, height), Image.Resampling.LANCZOS, box)
        return _Cropped(pixels, picture.info.get("icc_profile"), dpi, more_frames)


def _finish(name: str, cropped: _Cropped, *, artwork: bool) -> _Prepared:
    """Correct the colours and compress."""
    colours, alpha = _split_alpha(cropped.pixels)
    colours = to_srgb(colours, cropped.profile)
    on_paper = Image.composite(colours, Image.new(colours.mode, colours.size, "white"), alpha) if alpha else colours
    if artwork:
        jpeg = _jpeg(_spread_colours(colours, alpha) if alpha else colours, quality=98, subsampling="4:4:4")
    else:
        jpeg = _jpeg(on_paper, quality=88, subsampling="4:2:0")
    opacity = alpha.tobytes() if artwork and alpha else None
    finished = Print(name, jpeg, colours.size, colours.mode == "L", opacity)
    return _Prepared(finished, cropped.dpi, likeness(on_paper), cropped.has_more_frames)


def _framing(size: tuple[int, int], window: Pair, fit: str) -> tuple[Pair, float]:
    """Return how many of a picture's pixels show in the window, across and down, and their resolution there."""
    densities = (size[0] / window[0], size[1] / window[1])
    if fit == "contain":
        return size, max(densities) * INCH
    per_mm = min(densities)
    return (window[0] * per_mm, window[1] * per_mm), per_mm * INCH


def _crop(extent: Pair, shares: Pair, focus: Pair | None) -> tuple[float, float, float, float]:
    """Place a box with these shares of the width and height as nearly around the focus as the edges allow."""
    across, down = (min(1.0, share) for share in shares)
    x, y = focus or (0.5, down / 2 + (1 - down) * HEADROOM_SHARE)
    left = min(max(x - across / 2, 0), 1 - across)
    top = min(max(y - down / 2, 0), 1 - down)
    return left * extent[0], top * extent[1], min(1, left + across) * extent[0], min(1, top + down) * extent[1]


def _split_alpha(pixels: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    if pixels.mode not in ("LA", "RGBA"):
        return pixels, None
    alpha = pixels.getchannel("A")
    return pixels.convert(pixels.mode[:-1]), (None if alpha.getextrema()[0] == 255 else alpha)


def _spread_colours(colours: Image.Image, alpha: Image.Image) -> Image.Image:
    """Fill clear pixels with the visible colours nearby, or JPEG and PDF viewers smear a dark fringe into the edges."""
    cut_out = colours.copy()
    cut_out.putalpha(alpha)
    nearby = cut_out.reduce(8).resize(colours.size, Image.Resampling.BILINEAR).convert(colours.mode)
    return Image.composite(colours, nearby, alpha.point(lambda opacity: 255 * (opacity > _FAINT_ALPHA)))


def _jpeg(pixels: Image.Image, quality: int, subsampling: str) -> bytes:
    pixels.info = {}  # Pillow would carry a comment over.
    file = BytesIO()
    pixels.save(file, "JPEG", quality=quality, subsampling=subsampling if pixels.mode == "RGB" else -1)
    return file.getvalue()


def _warnings(prepared: Sequence[_Prepared]) -> list[str]:
    same = copies({each.print.name: each.likeness for each in prepared})
    blurry = [f"{each.print.name} ({int(each.dpi)} dpi)" for each in prepared if each.dpi < BLURRY_DPI]
    findings = {
        "These look like the same picture, and each is printed": "; ".join(" = ".join(names) for names in same),
        f"Under {BLURRY_DPI} dpi on the card, so they may look blurred": ", ".join(blurry),
        "Only the first page or frame is printed of": ", ".join(
            each.print.name for each in prepared if each.has_more_frames
        ),
    }
    return [f"{finding}: {names}." for finding, names in findings.items() if names]
