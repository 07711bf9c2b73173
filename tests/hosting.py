"""The built site, on a static host and as the one file. `make site` builds it; without it these tests are skipped."""

import base64
import json
import pickle
import runpy
import threading
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browsing import lacking

ROOT = Path(__file__).parent.parent
SUB_PATH = "/games/print%20gen/"


@cache
def is_fresh():
    sources = runpy.run_path(str(ROOT / "tools/site/sources.py"))
    stamp = ROOT / "site" / sources["STAMP"]
    return stamp.exists() and stamp.read_text() == sources["digest"]()


def built_site():
    if not is_fresh():
        lacking("needs site/, built from these sources: make site")
    return ROOT / "site"


@contextmanager
def static_host(folder):
    """Yield a host that compresses nothing. It notes what was `asked` and `sent`.

    It is silent if `is_down`, and answers 503 for the paths that `is_failing`. Its `folder` may be changed.
    """

    class Handler(SimpleHTTPRequestHandler):
        def send_head(self):
            if host.is_down:
                return None
            host.asked.append(path := self.path.removeprefix(SUB_PATH))
            return self.send_error(503) if host.is_failing(path) else super().send_head()

        def translate_path(self, path):
            return str(host.folder / (path.partition("?")[0].removeprefix(SUB_PATH) if SUB_PATH in path else "nothing"))

        def copyfile(self, source, connection):
            host.sent.append(connection.write(source.read()))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as host:
        host.asked, host.sent, host.is_down = [], [], False
        host.folder, host.is_failing = folder, lambda _: False
        host.home = f"http://127.0.0.1:{host.server_port}{SUB_PATH}"
        host.handle_error = lambda *_: None  # a page that closes hangs up
        threading.Thread(target=host.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def form_of(command="kit", pasted=None, files=None, **values):
    return {
        "command": command,
        "readerLang": "en",
        "values": {"seed": "7", "paper": "a4", **values},
        "pasted": pasted or {},
        "files": files or {},
    }


def upload(page, name, data):
    script = "async text => printgen.upload(new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]))"
    return {"name": name, "id": page.evaluate(script, base64.b64encode(data).decode())}


def ask(page, question, form):
    """Return the answer, or the refusal's kind and errors."""
    script = "([name, form]) => printgen.ask(name, form).catch(({ kind, errors }) => ({ kind, errors }))"
    return page.evaluate(script, [question, form])


def download(page, form, what="zip"):
    with page.expect_download() as started:
        page.evaluate("([what, form]) => printgen.download(what, form)", [what, form])
    return started.value.path().read_bytes()


_CALL = """
import base64, json, pathlib, pickle
from printgen.web.worker import run_until_supplied
files, code = json.loads(given)
for name, text in files.items():
    path = pathlib.Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.write_bytes(base64.b64decode(text))
def run():
    exec(code, names := {})
    return names["result"]
try:
    result = await run_until_supplied(run)
except Exception as error:
    result = error
base64.b64encode(pickle.dumps(result, 4)).decode()
"""


def run_python(page, code, files):
    """Write files in the page's worker, run code there, and return its `result` or raise its error."""
    given = json.dumps([{name: base64.b64encode(data).decode() for name, data in files.items()}, code])
    script = "([code, given]) => pyodide.runPythonAsync(code, { globals: pyodide.toPy({ given }) })"
    result = pickle.loads(base64.b64decode(page.workers[-1].evaluate(script, [_CALL, given])))
    if isinstance(result, Exception):
        raise result
    return result
