"""The page's addresses, and the guards in front of them."""

import json
import logging
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import quote

from flask import Flask, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import wrap_file

from printgen.base.errors import InputError, PrintgenError
from printgen.base.resources import FONTS
from printgen.settings.resolving import fresh_seed
from printgen.web import answers, uploads
from printgen.web.form import describe_form
from printgen.web.recipes import open_recipe

STATIC = Path(__file__).parent / "static"
_FORM_BYTES = 50_000_000
# Spelt out, because Windows' registry can give wrong types, and a browser then refuses the file.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(folder: Path, port: int) -> Flask:
    """Make the application for a port. `folder` is private to it, and the only place where it writes."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = uploads.TOTAL_BYTES
    space = answers.Workspace(folder)
    _add_guards(app, port)
    _add_errors(app)
    _add_page(app)
    _add_uploads(app, space.uploads)
    _add_proofs(app, space)
    return app


def _add_guards(app: Flask, port: int) -> None:
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    @app.before_request
    def refuse_strangers() -> None:
        """Any site that the user visits can send requests here, or point a name of its own at 127.0.0.1."""
        host = request.headers.get("Host", "").lower()
        own_origin = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
        own_site = request.path == "/" or request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if not (host in hosts and own_origin and own_site):
            abort(403, f"printgen answers only its own page, at http://127.0.0.1:{port}/.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _add_errors(app: Flask) -> None:
    @app.errorhandler(Exception)
    def explain(error: Exception) -> ResponseReturnValue:
        if answer := answers.refusal(error):
            return answer, 409 if "missing" in answer else 422
        if isinstance(error, HTTPException):
            return answers.errors_answer([PrintgenError(f"{error.name}.", error.description or "")]), error.code or 500
        logging.getLogger("printgen").error("Unexpected error. Please report it.", exc_info=error)
        remedy = "The window in which printgen serve runs says more."
        return answers.errors_answer([PrintgenError(f"Unexpected {type(error).__name__}.", remedy)]), 500


def _shipped(folder: Path, name: str) -> Response:
    """Send a file from a folder's own listing, so that no name is ever joined to a path."""
    path = {path.name: path for path in folder.iterdir() if path.suffix in _TYPES}.get(name) or abort(404)
    return Response(path.read_bytes(), mimetype=_TYPES[path.suffix])


def _add_page(app: Flask) -> None:
    app.add_url_rule("/", "page", lambda: _shipped(STATIC, "index.html"))
    app.add_url_rule("/static/<name>", "static", lambda name: _shipped(STATIC, name))
    app.add_url_rule("/fonts/<name>", "font", lambda name: _shipped(FONTS, name))
    app.add_url_rule("/api/seed", "seed", lambda: {"seed": fresh_seed()})
    app.add_url_rule("/api/form", "form", describe_form)


def _add_uploads(app: Flask, store: uploads.Uploads) -> None:
    @app.put("/api/uploads")
    def upload() -> ResponseReturnValue:
        return {"id": store.add(request.stream)}

    @app.get("/api/uploads/<id>")
    def uploaded(id: str) -> ResponseReturnValue:
        """Let the page keep its own copy of a file that came in a recipe's zip."""
        return _attachment(store.paths([id])[id].read_bytes(), "upload")

    @app.put("/api/recipe")
    def recipe() -> ResponseReturnValue:
        (name,) = uploads.safe_names([request.args.get("name", "recipe.toml")], folders=False)
        with TemporaryFile(dir=store.folder) as file:
            copyfileobj(request.stream, file)
            file.seek(0)
            return open_recipe(file, name, store)


def _attachment(content: Any, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, mimetype="application/octet-stream", headers=headers, direct_passthrough=True)


def _posted() -> Any:
    request.max_content_length = _FORM_BYTES
    if not request.is_json:
        abort(415)
    try:
        return json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise InputError("The form is not JSON.", "Reload the page.") from None


def _add_proofs(app: Flask, space: answers.Workspace) -> None:
    @app.post("/api/words")
    def words() -> ResponseReturnValue:
        return jsonify(answers.words(space, _posted()))

    @app.post(f"/api/<any({', '.join(answers.STAGES)}):stage>")
    def preview(stage: str) -> ResponseReturnValue:
        return answers.preview(space, _posted(), stage)

    @app.get("/api/pages/<key>/<int:file>/<int:page>")
    def image(key: str, file: int, page: int) -> ResponseReturnValue:
        found = answers.page_image(space, key, file, page, request.args.get("pixels", 800, int))
        return Response(found or abort(404), mimetype="image/bmp")

    @app.post("/api/download/<any(kit, recipe, part):what>")
    def download(what: str) -> ResponseReturnValue:
        made = answers.download(space, _posted(), what, request.args.get("name", ""))
        file = TemporaryFile(dir=space.uploads.folder)  # noqa: SIM115 (the server closes it when it has been sent)
        made.write(file)
        file.seek(0)
        return _attachment(wrap_file(request.environ, file), made.name)
