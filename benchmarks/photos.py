"""Time a deck of 12 MP photos against a plain open-and-resize loop. Run: python benchmarks/photos.py"""

import multiprocessing
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageCms

import printgen

T = TypeVar("T")

PHOTOS = 280
DIFFERENT_PHOTOS = 7  # the rest are copies, which cost as much to prepare
PLAIN_PHOTOS = 28
SIZE = (4000, 3000)
WINDOW_PIXELS = (685, 685)


def make_photos(folder: Path, count: int = PHOTOS) -> float:
    """Write JPEGs with detail at every scale, as real photos have, and return their mean size in MB."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for number in range(DIFFERENT_PHOTOS):
        chance = random.Random(number)
        photo = Image.frombytes("RGB", (8, 6), chance.randbytes(8 * 6 * 3))
        for divisor, share in ((100, 0.25), (25, 0.2), (8, 0.15), (3, 0.1), (1, 0.05)):
            size = (SIZE[0] // divisor, SIZE[1] // divisor)
            detail = Image.frombytes("L", size, chance.randbytes(size[0] * size[1])).convert("RGB")
            photo = Image.blend(photo.resize(size, Image.Resampling.BICUBIC), detail, share)
        photo.save(folder / f"{number}.jpg", quality=92, icc_profile=profile)
    for number in range(DIFFERENT_PHOTOS, count):
        shutil.copyfile(folder / f"{number % DIFFERENT_PHOTOS}.jpg", folder / f"{number}.jpg")
    return sum(path.stat().st_size for path in folder.iterdir()) / count / 1e6


def plain_loop(folder: Path) -> float:
    """Return the seconds a photo."""
    start = time.perf_counter()
    for number in range(PLAIN_PHOTOS):
        with Image.open(folder / f"{number}.jpg") as photo:
            photo.resize(WINDOW_PIXELS, Image.Resampling.LANCZOS).save(BytesIO(), "JPEG", quality=88)
    return (time.perf_counter() - start) / PLAIN_PHOTOS


def whole_deck(folder: Path) -> tuple[float, str, float]:
    """Return the seconds a photo, the peak memory and the MB of PDF."""
    with tempfile.TemporaryDirectory() as out:
        start = time.perf_counter()
        printgen.build(printgen.Edition(seed="7", only="pictures", images=str(folder), out=out))
        seconds = (time.perf_counter() - start) / PHOTOS
        return seconds, peak_memory(), Path(out, "pictures.pdf").stat().st_size / 1e6


def peak_memory() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MiB"


def apart(step: Callable[[Path], T], folder: Path) -> T:
    """Run a step in a fresh process, so that its peak memory is its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(step, folder).result()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        megabytes = apart(make_photos, Path(name))
        plain = apart(plain_loop, Path(name))
        ours, memory, total = apart(whole_deck, Path(name))
    print(f"{PHOTOS} photos of 12 MP and {megabytes:.1f} MB each")
    print(f"speed   {plain / ours:.1f}x the plain loop ({ours * 1000:.0f} ms a photo against {plain * 1000:.0f})")
    print(f"memory  {memory}")
    print(f"PDF     {total:.0f} MB")


if __name__ == "__main__":
    main()
