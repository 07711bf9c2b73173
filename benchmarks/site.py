"""Time the built site against bare Pyodide and the served page, in Chromium.

Run: python benchmarks/site.py [transfer] [starting] [changing] [photos]
"""

import shutil
import statistics
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from photos import DIFFERENT_PHOTOS, make_photos

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests"))

import browsing  # noqa: E402
from hosting import built_site, static_host  # noqa: E402
from serving import serving  # noqa: E402

ROUNDS = 5
PHOTOS = 60
SCREEN = {"width": 1280, "height": 800}
BARE_PAGE = """<script>
const code = `import { loadPyodide } from "${new URL("pyodide/pyodide.mjs", location)}";
    await loadPyodide();
    postMessage(0);`;
const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
window.started = new Promise((resolve) => (worker.onmessage = () => resolve(performance.now() / 1000)));
</script>"""
# Seconds until the first row of cards is new and drawn, and until the sheets are counted too.
WATCH = """window.previewed = async (start, before = []) => {
    const until = async (isSo) => {
        while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 5));
        return (performance.now() - start) / 1000;
    };
    const row = () => [...document.querySelectorAll("#cards img")].slice(0, 5);
    const isDrawn = ({ src, complete }) => src && !src.startsWith("data:") && !before.includes(src) && complete;
    const cards = await until(() => row().length && row().every(isDrawn));
    return [cards, await until(() => document.querySelector("#preview").ariaBusy === "false")];
};
window.first = previewed(0);"""
CHANGE = """(field, seed) => {
    const before = [...document.querySelectorAll("#cards img")].map((image) => image.src);
    const start = performance.now();
    field.value = seed;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return previewed(start, before);
}"""


def opened(context, address):
    page = context.new_page()
    page.add_init_script(WATCH)
    page.goto(address)
    return page


def first_visit(address, promise):
    with browsing.the_browser().new_context(viewport=SCREEN) as context:
        return opened(context, address).evaluate(promise)


def medians(rows):
    return [*map(statistics.median, zip(*rows, strict=True))]


def starting(host, folder):
    shutil.copytree(ROOT / "tools/site/node_modules/pyodide", folder / "pyodide")
    (folder / "index.html").write_text(BARE_PAGE)
    one_file = (built_site() / "printgen.html").as_uri()
    with static_host(folder) as bare:
        visits = (
            (first_visit(bare.home, "started"), *first_visit(host.home, "first"), *first_visit(one_file, "first"))
            for _ in range(ROUNDS)
        )
        python, *times = medians(visits)
    print(f"First visit; bare Pyodide starts in {python:.2f} s")
    for name, (cards, whole) in {"site": times[:2], "one file": times[2:]}.items():
        print(f"  {name:9} cards {cards:.2f} s, {cards / python:.2f}x; whole {whole:.2f} s, {whole / python:.2f}x")


def changing(host, folder):
    with serving(folder) as (_, served), browsing.the_browser().new_context(viewport=SCREEN) as context:
        pages = [opened(context, address) for address in (served, host.home)]
        for size in ("starter", "box"):
            for page in pages:
                page.evaluate("first")
                page.locator(f".sizes input[value={size}]").evaluate("choice => choice.click()")
                browsing.settle(page)
            seeds = [page.get_by_label("Seed", exact=True) for page in pages]
            rows = [[time for seed in seeds for time in seed.evaluate(CHANGE, f"{size}{n}")] for n in range(ROUNDS)]
            cards, whole, own_cards, own_whole = medians(rows)
            print(f"A new seed for the {size}; served, cards take {cards:.2f} s and the whole {whole:.2f} s")
            print(f"  site      cards {own_cards / cards:.2f}x; whole {own_whole / whole:.2f}x")


def download(page):
    with page.expect_download(timeout=600_000) as started:
        page.get_by_role("button", name="Download the kit").click()
    return started.value.path().stat().st_size


def transfer(host, _folder):
    """The first figure has what a visit keeps for use offline. A download then fetches what there was no room for."""
    with browsing.the_browser().new_context(viewport=SCREEN) as context:
        host.sent.clear()
        page = opened(context, host.home)
        page.evaluate("first")
        page.evaluate("() => navigator.serviceWorker.ready")
        before = sum(host.sent)
        download(page)
        page.wait_for_timeout(2000)
    print(f"Sent by a host that compresses nothing: {before / 1e6:.1f} MB before the first kit")
    print(f"  and {sum(host.sent) / 1e6:.1f} MB in all, once it has been downloaded")


def memory_of(processes):
    """Add up their proportional set sizes, in bytes. Only Linux tells them."""
    total = 0
    for process in processes:
        with suppress(OSError, IndexError):
            total += int(Path(f"/proc/{process}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) * 1024
    return total


def photos(host, folder):
    make_photos(folder, PHOTOS)
    files = sorted(folder.glob("*.jpg"))
    for number, path in enumerate(files[DIFFERENT_PHOTOS:]):  # or the page would keep equal files only once
        path.write_bytes(path.read_bytes() + bytes(number + 1))
    kind, options = browsing.launching()
    with kind.launch_persistent_context(folder / "profile", viewport=SCREEN, **options) as context:
        page = opened(context, host.home)
        page.evaluate("first")
        listed = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        processes, done = [each["id"] for each in listed], threading.Event()
        readings = [memory_of(processes)]

        def watch():
            while not done.wait(0.1):
                readings.append(memory_of(processes))

        threading.Thread(target=watch, daemon=True).start()
        page.locator("[data-field=images] input[type=file]").first.set_input_files(files)
        page.wait_for_function("() => document.querySelector('#preview').ariaBusy === 'true'")
        size = download(page)
        browsing.settle(page)
        done.set()
    assert size > PHOTOS * 50_000, "the photos are not in the kit"
    print(
        f"{PHOTOS} photos of 12 MP, {sum(path.stat().st_size for path in files) / 1e6:.0f} MB, dropped and downloaded"
    )
    print(f"  all of Chromium: {readings[0] / 1e6:.0f} MB before, {max(readings) / 1e6:.0f} MB at most")


def main():
    with browsing.running, static_host(built_site()) as host:
        steps = {step.__name__: step for step in (transfer, starting, changing, photos)}
        for step in map(steps.__getitem__, sys.argv[1:] or steps):
            with tempfile.TemporaryDirectory() as folder:
                step(host, Path(folder))


if __name__ == "__main__":
    main()
