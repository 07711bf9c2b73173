"""Open a picture file by its content, within the pixel limits."""

import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from PIL import Image, JpegImagePlugin

from printgen.base import limits
from printgen.base.errors import InputError

DAMAGED = "damaged or incomplete"
NOT_A_PICTURE = "not a JPEG, PNG, WebP, AVIF, GIF, TIFF, BMP or HEIC picture"
NEEDS_HEIC = 'HEIC needs an extra; run pip install ".[heic]" in the printgen folder'

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_SIGNATURES: dict[str, bytes | tuple[bytes, ...]] = {
    "JPEG": b"\xff\xd8\xff",
    "PNG": b"\x89PNG",
    "GIF": (b"GIF87a", b"GIF89a"),
    "TIFF": (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"),
}
_TIFF_SUBFILE_TYPE = 254


class UnusableError(Exception):
    """A file gives no picture. The message is the reason, worded to stand in brackets after any number of names."""


@contextmanager
def opened(path: Path, name: str, setting: str) -> Iterator[Image.Image]:
    """Yield a picture with only its header read. Any failure, in the caller's decoding too, is an UnusableError."""
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise UnusableError("not an ordinary file")
        file = path.open("rb")
    except OSError as error:
        raise UnusableError(unreadable(error)) from None
    try:
        with file, _open(file, name, setting) as picture:
            yield picture
    except (InputError, UnusableError):
        raise
    except Image.DecompressionBombError:
        raise _too_large(name, limits.IMAGE_PIXELS, setting) from None
    except MemoryError:
        raise UnusableError("too large for this computer's memory") from None
    except Exception as error:  # On a damaged file, decoders raise nearly every kind there is.
        raise UnusableError(DAMAGED) from error


@contextmanager
def quiet_pillow() -> Iterator[None]:
    """Hold back Pillow's warnings about odd metadata and large sizes, which we judge ourselves."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"PIL\.")
        yield


def unreadable(error: OSError) -> str:
    """Word the reason why a file or folder could not be opened."""
    return f"cannot be read: {(error.strerror or 'unknown error').lower()}"


def _open(file: BinaryIO, name: str, setting: str) -> Image.Image:
    head = file.read(64)
    file.seek(0)
    kind = _kind(head)
    limit = limits.JPEG_PIXELS if kind == "JPEG" else limits.IMAGE_PIXELS
    # WebP's decoder reserves the whole canvas on opening.
    if kind == "WEBP" and _webp_pixels(head) > limit:
        raise _too_large(name, limit, setting)
    if kind == "HEIF":
        _enable_heic()
    # Image.open has a lower limit of its own, which JPEGs do not need: they are decoded at an eighth of their size.
    picture = JpegImagePlugin.JpegImageFile(file) if kind == "JPEG" else Image.open(file, formats=[kind])
    if picture.width * picture.height > limit:
        raise _too_large(name, limit, setting)
    if kind == "TIFF" and picture.getexif().get(_TIFF_SUBFILE_TYPE, 0) & 1:
        # Only the thumbnail of such a file can be decoded.
        raise UnusableError("camera raw format; export as JPEG")
    return picture


def _kind(head: bytes) -> str:
    """Return Pillow's name for the format that starts with these bytes."""
    if not head:
        raise UnusableError("empty")
    for kind, signature in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "WEBP"
    if head.startswith(b"BM") and head[15:18] == b"\0\0\0":
        return "BMP"
    if head[4:8] == b"ftyp":
        brands = head[8 : int.from_bytes(head[:4])]
        if b"avif" in brands or b"avis" in brands:
            return "AVIF"
        if brands.startswith(_HEIC_BRANDS):
            return "HEIF"
    raise UnusableError(NOT_A_PICTURE)


def _webp_pixels(head: bytes) -> int:
    """Read the canvas size from whichever of WebP's three headers this is."""
    start, bits, stride, least = {b"VP8X": (24, 24, 24, 1), b"VP8L": (21, 14, 14, 1)}.get(head[12:16], (26, 14, 16, 0))
    fields, mask = int.from_bytes(head[start : start + 6], "little"), (1 << bits) - 1
    return ((fields & mask) + least) * ((fields >> stride & mask) + least)


def _enable_heic() -> None:
    try:
        import pillow_heif
    except ImportError:
        raise UnusableError(NEEDS_HEIC) from None
    pillow_heif.register_heif_opener()


def _too_large(name: str, limit: int, setting: str) -> InputError:
    return InputError(
        f'"{name}" is past the limit of {limit // 1_000_000} megapixels for its format.',
        "Use a smaller copy in its place.",
        setting=setting,
    )
