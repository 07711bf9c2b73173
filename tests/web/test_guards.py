"""The server is safe to leave running. Everything aimed at here is a file or a server that the test itself made."""

import io
import json
import os
import signal
import socket
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from document_samples import zipped
from hypothesis import given
from hypothesis import strategies as st
from serving import WORDS, Site, english, errors, pdf_words, photo, serving

from printgen.cli import run
from printgen.settings.edition import SOURCE_SETTINGS
from printgen.settings.files import PATH_SETTINGS
from printgen.web import uploads


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "server")


@pytest.fixture
def private(tmp_path):
    """A file that the server must not read."""
    path = tmp_path / "private.txt"
    path.write_text("\n".join(WORDS), encoding="utf-8")
    return path


def fetch(url, data=None, method=None):
    request = Request(url, data, {"Content-Type": "application/json"}, method=method)
    with build_opener(ProxyHandler({})).open(request) as response:
        return response.read()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.invalid"},
        {"Host": "localhost.other.invalid"},
        {"Host": "localhost:81"},
        {"Origin": "http://other.invalid"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_are_refused(site, headers):
    assert site.client.get("/api/form", headers=headers).status_code == 403
    assert site.client.put("/api/uploads", data=b"x", headers=headers).status_code == 403
    assert not os.listdir(site.folder)


def test_they_are_refused_before_their_body_is_sent(tmp_path):
    with serving(tmp_path) as (_, url):
        own = urlsplit(url)
        for headers in ("Host: other.invalid", f"Host: {own.netloc}\r\nOrigin: http://other.invalid"):
            for body in ("Content-Length: 1000000000", "Transfer-Encoding: chunked\r\nExpect: 100-continue"):
                with socket.create_connection((own.hostname, own.port), timeout=10) as connection:
                    connection.sendall(f"PUT /api/uploads HTTP/1.1\r\n{headers}\r\n{body}\r\n\r\n".encode())
                    assert connection.makefile("rb").read().startswith(b"HTTP/1.1 403")


def test_the_page_may_load_and_run_only_its_own_files(site):
    policy = site.client.get("/", headers={"Sec-Fetch-Site": "cross-site"}).headers["Content-Security-Policy"]
    assert {word for rule in policy.split(";") for word in rule.split()[1:]} == {"'none'", "'self'", "blob:"}
    for address in ("/static/..%2Fform.py", "/static/..%5Cform.py", "/fonts/README.md", "/api/pages/none/0/0"):
        assert site.client.get(address).status_code == 404


@pytest.mark.parametrize("setting", [*PATH_SETTINGS, *SOURCE_SETTINGS])
def test_no_setting_takes_a_path(site, private, setting):
    for value in (str(private), [str(private)], str(private.parent), "-", "../private.txt"):
        assert errors(site.post("download/kit", **{setting: value}))
    for id in (str(private), "../private.txt"):
        assert site.post("download/kit", files={setting: [{"name": "x", "id": id}]}).status_code in (409, 422)


@pytest.mark.parametrize("setting", [*PATH_SETTINGS, *SOURCE_SETTINGS])
@pytest.mark.parametrize("packed", [False, True])
def test_a_recipes_paths_are_never_followed(site, private, setting, packed):
    recipe = f"only = 'covers'\n{setting} = '{private}'".encode()
    form = site.open(zipped({"recipe.toml": recipe}) if packed else recipe).json
    response = site.client.post("/api/download/kit", json=form)
    assert response.status_code == 200 if setting == "out" else errors(response).keys() == {setting}
    assert sorted(os.listdir(private.parent)) == ["private.txt", "server"]
    assert not [path for path in site.folder.rglob("*") if not path.is_dir()]


@pytest.mark.parametrize("name", ["earlier.toml", "EARLIER.TOML"])
def test_nor_are_those_of_a_recipe_given_as_words_to_leave_out(site, private, name):
    for source in (private, "-"):
        files = {"exclude": [site.upload(name, f"words = '{source}'".encode())]}
        assert "cannot open" in errors(site.post("outline", only="words", files=files))["exclude"]


@pytest.mark.parametrize("name", ["../escaped.jpg", "/escaped.jpg", "a/../../escaped.jpg", "..\\escaped.jpg", "C:/a"])
def test_names_cannot_lead_out_of_the_folder(site, tmp_path, name):
    assert "points outside" in errors(site.open(zipped({"recipe.toml": "images = '.'", name: photo(0)})))[None]
    files = {"images": [site.upload(name, photo(0))], "logo": [site.upload(name, photo(0))]}
    assert site.post("download/recipe", files=files, picture_count="20").status_code == 200
    homes = {path.relative_to(site.folder).parts[1:2] for path in tmp_path.rglob("*") if path.is_file()}
    assert homes == {(), ("images",), ("logo",)}
    for seed in "12":  # a recipe's files go when it is no longer kept
        site.post("samples", only="covers", seed=seed)
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == [files["logo"][0]["id"]]


@given(st.lists(st.text("aA./\\: \0é\nCON", max_size=8) | st.text(min_size=150, max_size=300), max_size=6))
def test_safe_names_stay_inside_and_apart(names):
    safe = uploads.safe_names(names, folders=True)
    assert len({name.casefold() for name in safe}) == len(names)
    for name in safe:
        assert all(part.strip(". ") and len(part.encode()) < 255 for part in name.split("/"))
        assert set(name).isdisjoint("\\:\0\n")
        assert not any(other.casefold().startswith(f"{name.casefold()}/") for other in safe)


def test_zip_bombs_are_refused(site):
    recipe = {"recipe.toml": "logo = 'big.png'"}
    assert "far more" in errors(site.open(zipped(recipe | {"big.png": bytes(60_000_000)})))[None]
    assert "unusual" in errors(site.open(zipped(recipe, zipfile.ZIP_BZIP2)))[None]
    lying = zipped(recipe | {"big.png": bytes(0x123456)}).replace(b"\x56\x34\x12\0", b"\x10\0\0\0")
    assert "damaged" in errors(site.open(lying))[None]
    assert not os.listdir(site.folder)


def test_uploads_are_capped_and_the_least_used_make_room(site, monkeypatch):
    monkeypatch.setattr(uploads, "FILE_BYTES", 100)
    monkeypatch.setattr(uploads, "TOTAL_BYTES", 250)
    assert "over the limit" in errors(site.client.put("/api/uploads", input_stream=io.BytesIO(bytes(101))))[None]
    used, unused = (site.upload("a.txt", letter * 100) for letter in (b"a", b"b"))
    site.post("words", files={"words": [used]})
    newest = site.upload("c.txt", b"c" * 100)
    assert set(os.listdir(site.folder)) == {used["id"], newest["id"]}
    assert site.post("words", files={"words": [unused]}).json == {"missing": [unused["id"]]}


@pytest.mark.parametrize("setting", [*SOURCE_SETTINGS, "font", "logo", "back_picture"])
@pytest.mark.parametrize("content", [b"", b"\0\1\2" * 9, b"PK\3\4 cut short"])
def test_errors_name_the_users_file_and_not_the_servers(site, setting, content):
    message = errors(site.post("samples", only="keys", files={setting: [site.upload("Mine 1.bin", content)]}))[setting]
    assert "Mine 1.bin" in message
    assert site.folder.name not in message


def test_so_do_warnings(site):
    files = {"words": [site.upload("mine.txt", b"cat\ncat")], "images": [site.upload("notes.txt", b"hello")]}
    answer = site.post("outline", only="words,pictures", count="25", fill=["en"], picture_count="20", files=files).json
    warnings = " ".join(map(english, answer["notices"]))
    assert "mine.txt" in warnings and "notes.txt" in warnings and site.folder.name not in warnings


@pytest.mark.parametrize(
    "body",
    [
        *("", "[]", "null", '{"values": []}', '{"command": "calibrate"}', '{"values": {"title": {"a": 1}}}'),
        *('{"values": {"format": [1]}}', '{"pasted": {"words": "\\ud800"}}', '{"files": {"logo": [7]}}'),
        '{"values": {"text": "[glossary]\\na = \\"b\\""}}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_a_malformed_form_is_refused_in_words(site, body):
    assert errors(site.client.post("/api/samples", data=body, content_type="application/json"))


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert run(["serve", "--port", str(port), "--no-browser"]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_uploads_are_private_and_go_when_the_server_stops(tmp_path, stop):
    with serving(tmp_path) as (process, url):
        assert urlsplit(url).hostname == "127.0.0.1"
        fetch(f"{url}api/uploads", b"cat", "PUT")
        (folder,) = tmp_path.iterdir()
        assert (folder.stat().st_mode & 0o777, len(os.listdir(folder))) == (0o700, 1)
        process.send_signal(stop)
        assert process.wait(20) == 0
    assert not os.listdir(tmp_path)


def test_twenty_requests_at_once_get_the_answers_that_they_get_alone(tmp_path):
    def form(number):
        words = "\n".join(f"{word}{number}" for word in WORDS[:9])
        return {"values": {"seed": str(number), "only": "words", "grid": "3x3"}, "pasted": {"words": words}}

    def ask(number):
        body = json.dumps(form(number)).encode()
        page = json.loads(fetch(f"{url}api/outline", body))["documents"][0]["pages"][0]["url"]
        return page, fetch(f"{url}{page[1:]}?pixels=300"), fetch(f"{url}api/download/part?name=words.pdf", body)

    alone = Site(tmp_path / "alone").client
    with serving(tmp_path) as (_, url), ThreadPoolExecutor(20) as crowd:
        answers = list(crowd.map(ask, range(20)))
    for number, (page, image, pdf) in enumerate(answers):
        alone.post("/api/outline", json=form(number))
        assert image == alone.get(f"{page}?pixels=300").data
        assert {f"{word}{number}".upper() for word in WORDS[:9]} <= pdf_words(pdf)
