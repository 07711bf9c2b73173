"""Turn PDF pages into images with PDFium, so that images cannot drift from print.

PDFium is not thread-safe. Single pages take turns under a lock; big jobs go to worker processes, which run this module.
They are plain subprocesses because multiprocessing would run the caller's own script again on Windows and macOS.
"""

import ctypes
import json
import os
import sys
from collections.abc import Callable, Sequence
from typing import IO, Any, NamedTuple

from printgen.base import browser
from printgen.base.pdfium import LOCK
from printgen.base.resources import PACKAGE
from printgen.pdf import image_files

_PAGES_WORTH_A_WORKER = 24
_REPORT_SECONDS = 0.1
_MOST_PACKED = 8  # calls whose images the browser keeps

_packed: dict[object, list[bytes]] = {}


class PageImage(NamedTuple):
    """A page to rasterise, at an exact size in pixels."""

    pdf: int  # its place in the list of PDFs
    page: int  # from 0
    width: int
    height: int
    dpi: int = 300
    kind: str = "PNG"  # or WEBP; or BMP, which takes no time to pack, for an image that is only shown
    clear: bool = False  # where nothing is drawn, if it is a PNG


def _pixels(document: Any, asked: PageImage) -> bytearray:
    """Draw a page in four bytes a pixel: blue first for a BMP, and otherwise red first."""
    import pypdfium2.raw as pdfium

    pixels = bytearray(b"\xff\xff\xff\0" if asked.clear else b"\xff" * 4) * (asked.width * asked.height)
    layout = pdfium.FPDFBitmap_BGRA if asked.clear else pdfium.FPDFBitmap_BGRx
    flags = 0 if asked.kind == "BMP" else pdfium.FPDF_REVERSE_BYTE_ORDER
    with LOCK:
        page = document[asked.page]
        # Given one byte, ctypes need not keep a type for each size of image.
        start = ctypes.byref(ctypes.c_char.from_buffer(pixels))
        bitmap = pdfium.FPDFBitmap_CreateEx(asked.width, asked.height, layout, start, 4 * asked.width)
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, asked.width, asked.height, 0, flags)
        pdfium.FPDFBitmap_Destroy(bitmap)
        page.close()
    return pixels


def _image(document: Any, asked: PageImage) -> bytes:
    pixels, size = _pixels(document, asked), (asked.width, asked.height)
    if asked.kind == "BMP":
        return image_files.bmp(pixels, size)
    if asked.kind == "WEBP":
        return image_files.webp(pixels, size)
    return image_files.png(pixels, size, asked.dpi, asked.clear)


def _draw_pages(pdfs: Sequence[bytes], wanted: Sequence[PageImage], deliver: Callable[[bytes], None]) -> None:
    import pypdfium2

    for number, pdf in enumerate(pdfs):
        with LOCK:
            document = pypdfium2.PdfDocument(pdf)
        try:
            for each in wanted:
                if each.pdf == number:
                    deliver(_image(document, each))
        finally:
            with LOCK:
                document.close()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Return each page's width and height in points."""
    import pypdfium2

    with LOCK, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(page) for page in range(len(document))]


def rasterise(
    pdfs: Sequence[bytes], wanted: Sequence[PageImage], progress: Callable[[int, int], None] = lambda done, total: None
) -> list[bytes]:
    """Return an image for each of `wanted`, which are in the order of the PDFs. Much work uses every core."""
    if browser.host and any(each.kind == "WEBP" for each in wanted):
        return _by_browser(pdfs, tuple(wanted), progress)
    work = sum(max(each.width * each.height // 1_000_000, 1) for each in wanted)
    workers = 1 if browser.host else min(os.cpu_count() or 1, len(wanted), work // _PAGES_WORTH_A_WORKER)
    if workers > 1:
        return _by_processes(pdfs, wanted, progress, workers)
    images: list[bytes] = []

    def deliver(image: bytes) -> None:
        images.append(image)
        progress(len(images), len(wanted))

    _draw_pages(pdfs, wanted, deliver)
    return images


def _by_processes(
    pdfs: Sequence[bytes], wanted: Sequence[PageImage], progress: Callable[[int, int], None], workers: int
) -> list[bytes]:
    """Call `progress` only from the caller's own thread, where its raising stops the job."""
    import subprocess
    from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

    shares: list[list[bytes]] = [[] for _ in range(workers)]

    def drive(number: int) -> None:
        with processes[number] as process:
            assert process.stdin and process.stdout
            for message in (json.dumps(wanted[number::workers]).encode(), *pdfs):
                _send(process.stdin, message)
            process.stdin.close()
            while image := _receive(process.stdout):
                shares[number].append(image)
        if len(shares[number]) != len(wanted[number::workers]):
            raise OSError(f"a rasterising process stopped with status {process.returncode}")

    home = str(PACKAGE.parent)  # of this very printgen, wherever the caller found it
    code = f"import sys; sys.path.insert(0, {home!a}); import {__name__} as raster; raster._work()"
    command = [sys.executable, "-P", "-c", code]
    processes = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(workers)]
    with ThreadPoolExecutor(workers) as threads:
        try:
            running, reported = {threads.submit(drive, number) for number in range(workers)}, 0
            while running:
                finished, running = wait(running, _REPORT_SECONDS, FIRST_EXCEPTION)
                for each in finished:
                    each.result()
                while reported < sum(map(len, shares)):
                    progress(reported := reported + 1, len(wanted))
        finally:
            for process in processes:
                process.kill()
    return [shares[n % workers][n // workers] for n in range(len(wanted))]


def _by_browser(
    pdfs: Sequence[bytes], wanted: tuple[PageImage, ...], progress: Callable[[int, int], None]
) -> list[bytes]:
    """Have the browser pack WebP files. It does so only asynchronously, so the first call for some raises Later."""
    import pypdfium2

    key = (tuple(pdfs), wanted)
    if key in _packed:
        return _packed[key]

    async def work() -> None:
        images: list[bytes] = []
        for number, pdf in enumerate(pdfs):
            with pypdfium2.PdfDocument(pdf) as document:
                for each in (each for each in wanted if each.pdf == number):
                    progress(len(images), len(wanted))
                    pixels = _pixels(document, each)
                    packed = await browser.host.webp(pixels, each.width, each.height, image_files.WEBP_QUALITY)
                    images.append(packed.to_bytes())
        _packed[key] = images
        if len(_packed) > _MOST_PACKED:
            del _packed[next(iter(_packed))]

    raise browser.Later(work)


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(pipe.read(8))
    message = pipe.read(length)
    return message if len(message) == length else b""


def _work() -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C the parent stops its workers
    wanted = [PageImage(*each) for each in json.loads(_receive(sys.stdin.buffer))]
    pdfs = list(iter(lambda: _receive(sys.stdin.buffer), b""))
    _draw_pages(pdfs, wanted, lambda png: _send(sys.stdout.buffer, png))
