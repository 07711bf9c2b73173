"""Turn PDF pages into PNG files with PDFium, so that images cannot drift from print.

PDFium is not thread-safe. Single pages take turns under a lock; big jobs go to worker processes, which run this file.
They are plain subprocesses because multiprocessing would run the caller's own script again on Windows and macOS.
"""

import ctypes
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import IO, Any, NamedTuple

_PDFIUM = threading.Lock()
_PAGES_WORTH_A_WORKER = 24


class PageImage(NamedTuple):
    """A page to rasterise, at an exact size in pixels."""

    pdf: int  # its place in the list of PDFs
    page: int  # from 0
    width: int
    height: int
    dpi: int = 300
    kind: str = "PNG"  # or BMP, which takes no time to pack, for an image that is only shown


def _png(document: Any, asked: PageImage) -> bytes:
    import pypdfium2.raw as pdfium
    from PIL import Image, PngImagePlugin

    pixels = bytearray(b"\xff") * (4 * asked.width * asked.height)
    with _PDFIUM:
        page = document[asked.page]
        buffer = (ctypes.c_char * len(pixels)).from_buffer(pixels)
        bitmap = pdfium.FPDFBitmap_CreateEx(asked.width, asked.height, pdfium.FPDFBitmap_BGRx, buffer, 4 * asked.width)
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, asked.width, asked.height, 0, 0)
        pdfium.FPDFBitmap_Destroy(bitmap)
        page.close()
    info, file = PngImagePlugin.PngInfo(), BytesIO()
    info.add_text("Software", "Made by printgen")
    image = Image.frombytes("RGB", (asked.width, asked.height), pixels, "raw", "BGRX")
    image.save(file, asked.kind, dpi=(asked.dpi, asked.dpi), pnginfo=info, compress_level=3)
    return file.getvalue()


def _draw_pages(pdfs: Sequence[bytes], wanted: Sequence[PageImage], deliver: Callable[[bytes], None]) -> None:
    import pypdfium2

    for number, pdf in enumerate(pdfs):
        with _PDFIUM:
            document = pypdfium2.PdfDocument(pdf)
        try:
            for each in wanted:
                if each.pdf == number:
                    deliver(_png(document, each))
        finally:
            with _PDFIUM:
                document.close()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Return each page's width and height in points."""
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(page) for page in range(len(document))]


def rasterise(
    pdfs: Sequence[bytes], wanted: Sequence[PageImage], progress: Callable[[int, int], None] = lambda done, total: None
) -> list[bytes]:
    """Return a PNG for each of `wanted`, which are in the order of the PDFs. Much work uses every core."""
    work = sum(max(each.width * each.height // 1_000_000, 1) for each in wanted)
    workers = min(os.cpu_count() or 1, len(wanted), work // _PAGES_WORTH_A_WORKER)
    shares: list[list[bytes]] = [[] for _ in range(max(workers, 1))]
    counting = threading.Lock()

    def deliver(share: list[bytes], png: bytes) -> None:
        with counting:
            share.append(png)
            progress(sum(map(len, shares)), len(wanted))

    if workers < 2:
        _draw_pages(pdfs, wanted, lambda png: deliver(shares[0], png))
        return shares[0]

    def drive(number: int) -> None:
        with processes[number] as process:
            assert process.stdin and process.stdout
            for message in (json.dumps(wanted[number::workers]).encode(), *pdfs):
                _send(process.stdin, message)
            process.stdin.close()
            while png := _receive(process.stdout):
                deliver(shares[number], png)
        if len(shares[number]) != len(wanted[number::workers]):
            raise OSError(f"a rasterising process stopped with status {process.returncode}")

    command = [sys.executable, "-P", __file__]
    processes = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(workers)]
    with ThreadPoolExecutor(workers) as threads:
        try:
            list(threads.map(drive, range(workers)))
        finally:
            for process in processes:
                process.kill()
    return [shares[n % workers][n // workers] for n in range(len(wanted))]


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


if __name__ == "__main__":
    _work()
