"""Pack pixels of four bytes each into image files. Only WebP needs Pillow, which a browser lacks."""

import struct
import zlib
from io import BytesIO

from printgen.base import browser
from printgen.base.lengths import INCH

WEBP_QUALITY = 82
_EFFORT = 3  # of zlib's nine
_SOFTWARE = "Made by printgen"


def bmp(bgrx: bytearray, size: tuple[int, int]) -> bytes:
    width, height = size
    header = struct.pack("<IiiHH24x", 40, width, -height, 1, 32)  # a negative height puts the top row first
    return struct.pack("<2sI4xI", b"BM", 54 + len(bgrx), 54) + header + bgrx


def webp(rgbx: bytearray, size: tuple[int, int]) -> bytes:
    from PIL import Image

    file = BytesIO()
    Image.frombytes("RGB", size, rgbx, "raw", "RGBX").save(file, "WEBP", quality=WEBP_QUALITY, method=2)
    return file.getvalue()


def png(rgba: bytearray, size: tuple[int, int], dpi: int, clear: bool) -> bytes:
    """Unless `clear`, each pixel's fourth byte is left out."""
    if browser.host:
        return plain_png(rgba, size, dpi, clear)
    from PIL import Image, PngImagePlugin

    info, file = PngImagePlugin.PngInfo(), BytesIO()
    info.add_text("Software", _SOFTWARE)
    image = Image.frombytes("RGBA", size, rgba) if clear else Image.frombytes("RGB", size, rgba, "raw", "RGBX")
    image.save(file, "PNG", dpi=(dpi, dpi), pnginfo=info, compress_level=_EFFORT)
    return file.getvalue()


def plain_png(rgba: bytearray, size: tuple[int, int], dpi: int, clear: bool) -> bytes:
    """Write the same pixels without Pillow. Its filters, which only make photos smaller, are too slow in Python."""
    width, height = size
    pixels = rgba
    if not clear:
        pixels = bytearray(3 * width * height)
        for channel in range(3):
            pixels[channel::3] = rgba[channel::4]
    stride, view = len(pixels) // height, memoryview(pixels)
    rows = b"\0".join([b"", *(view[top : top + stride] for top in range(0, len(pixels), stride))])
    per_metre = round(dpi / INCH * 1000)
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", width, height, 8, 6 if clear else 2),
        b"tEXtSoftware\0" + _SOFTWARE.encode(),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + zlib.compress(rows, _EFFORT),
        b"IEND",
    )
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
