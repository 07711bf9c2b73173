"""Time the preview after a change against a command-line run of the same kit. Run: python benchmarks/preview.py"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

ROUNDS = 7
CARD_PIXELS, SHEET_PIXELS = 300, 390  # as the page asks for them on an ordinary screen
CONNECTIONS = 6  # as a browser opens
PRINTGEN = [sys.executable, "-m", "printgen"]
DIRECT = build_opener(ProxyHandler({}))


def fetch(url: str, form: Any = None) -> bytes:
    body = None if form is None else json.dumps(form).encode()
    with DIRECT.open(Request(url, body, {"Content-Type": "application/json"})) as response:
        return response.read()


def preview(site: str, seed: str) -> tuple[float, float]:
    """Make the page's requests. Return the seconds until it has the cards' images, and until it has every image."""
    form, start = {"values": {"seed": seed}}, time.perf_counter()

    def image(url: str, pixels: int) -> float:
        fetch(f"{site}{url}?pixels={pixels}")
        return time.perf_counter() - start

    with ThreadPoolExecutor(CONNECTIONS - 1) as pool:
        pool.submit(fetch, f"{site}/api/words", form)
        samples = json.loads(fetch(f"{site}/api/samples", form))["cards"]
        cards = [pool.submit(image, card["url"], CARD_PIXELS) for card in samples]
        documents = json.loads(fetch(f"{site}/api/outline", form))["documents"]
        sheets = [pool.submit(image, document["pages"][0]["url"], SHEET_PIXELS) for document in documents]
        return max(card.result() for card in cards), max(each.result() for each in cards + sheets)


def command_line(seed: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run([*PRINTGEN, "kit", "--seed", seed, "--out", folder], check=True, capture_output=True)
        return time.perf_counter() - start


def main() -> None:
    with subprocess.Popen([*PRINTGEN, "serve", "--port", "0", "--no-browser"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            site = next(word for word in server.stdout.readline().decode().split() if "://" in word).rstrip("/")
            preview(site, "opening the page")
            # A new seed changes every card, so nothing that the server remembers of a kit can help.
            rounds = [(*preview(site, str(seed)), command_line(str(seed))) for seed in range(ROUNDS)]
        finally:
            server.terminate()
    cards, everything, run = map(statistics.median, zip(*rounds, strict=True))
    print(f"The default kit after a change of seed; medians of {ROUNDS}")
    print(f"command line     {run:.2f} s")
    print(f"sample cards     {cards:.2f} s, {cards / run:.2f}x")
    print(f"whole preview    {everything:.2f} s, {everything / run:.2f}x")


if __name__ == "__main__":
    main()
