"""Start `printgen serve` as a user would, and fill in its form without a browser."""

import io
import os
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import pypdfium2
from picture_samples import encoded, scenery

from printgen.web.served.app import create_app

WORDS = [f"{start}{end}" for start in ("zor", "quil", "blen", "traf", "mox", "wug") for end in "ABEIO".lower()]


@contextmanager
def serving(temporary, port=0):
    """Yield the process and its address. Its temporary files go under `temporary`."""
    command = [sys.executable, "-m", "printgen", "serve", "--port", str(port), "--no-browser"]
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP"), str(temporary))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, next(word for word in process.stdout.readline().split() if "://" in word)
        finally:
            process.terminate()


class Site:
    """The application, called in this process."""

    def __init__(self, folder):
        folder.mkdir()
        self.folder, self.client = folder, create_app(folder, 80).test_client()

    def upload(self, name, data):
        return {"name": name, "id": self.client.put("/api/uploads", data=data).json["id"]}

    def photos(self, count=9):
        return [self.upload(f"trip/Zoë {n}.jpg", photo(n)) for n in range(count)]

    def post(self, address, *, command="kit", pasted=None, files=None, **values):
        values = {"seed": "7", "paper": "a4", **values}
        form = {"command": command, "values": values, "pasted": pasted or {}, "files": files or {}}
        return self.client.post(f"/api/{address}", json=form)

    def open(self, data, name="recipe.toml"):
        return self.client.put("/api/recipe", data=data, query_string={"name": name})


def photo(seed):
    return encoded(scenery(seed, (60, 60)), "JPEG")


def english(value):
    """Spell a notice or a message of an answer, leaving its links and buttons as their JSON."""
    if not isinstance(value, dict):
        return str(value)
    if "cause" in value:
        return f"{english(value['cause'])} {english(value['remedy'])}".strip()
    if "names" in value:
        return ", ".join(('"{}"' if value["quoted"] else "{}").format(english(each)) for each in value["names"])
    if "template" not in value:
        return str(value)
    template = value["plural"] if "plural" in value and value["arguments"]["count"] != 1 else value["template"]
    return template.format_map({name: english(each) for name, each in value["arguments"].items()})


def errors(response):
    """Return a refusal's messages by setting."""
    assert response.status_code == 422, response.data[:300]
    return {error["setting"]: english(error) for error in response.json["errors"]}


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pdf_words(pdf):
    return {word for page in pypdfium2.PdfDocument(pdf) for word in page.get_textpage().get_text_bounded().split()}
