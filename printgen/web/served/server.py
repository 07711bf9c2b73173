"""Serve the page on the loopback address until the user stops it."""

import errno
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer, create_server
from waitress.utilities import Error

from printgen.base.errors import InputError
from printgen.base.messages import verbatim
from printgen.base.signals import interruptible
from printgen.web.served import guards
from printgen.web.served.app import create_app
from printgen.web.uploads import TOTAL_BYTES

_HOST = "127.0.0.1"
_THREADS = 8
_TURN_SECONDS = 0.0005  # of each thread. At the usual 5 ms, the cards' images would wait on the drawing of the sheets.


def serve_page(port: int, *, open_browser: bool = True, announce: Callable[[str], object]) -> None:
    """Serve until interrupted, then remove every upload. Port 0 picks a free one."""
    with (
        interruptible(),
        suppress(KeyboardInterrupt),
        _listen(port) as listener,
        TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True) as folder,
    ):
        port = listener.getsockname()[1]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue of page images is no news
        sys.setswitchinterval(_TURN_SECONDS)
        app = create_app(Path(folder), port)
        # Reading ahead lets a job see that the page has hung up, which is how it is cancelled.
        server = create_server(
            app, sockets=[listener], threads=_THREADS, max_request_body_size=TOTAL_BYTES, channel_request_lookahead=1
        )
        assert isinstance(server, TcpWSGIServer)
        server.channel_class = _guarded_channel(port)
        url = f"http://{_HOST}:{port}/"
        announce(f"printgen is at {url} (Ctrl-C stops it)")
        if open_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run()


class _Forbidden(Error):
    code = 403
    reason = "Forbidden"


def _guarded_channel(port: int) -> type[HTTPChannel]:
    """Refuse a stranger on its headers alone. Waitress would spool the whole body before the application saw it."""

    class Parser(HTTPRequestParser):
        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if not guards.is_own(lambda name: self.headers.get(name.upper().replace("-", "_")), self.path, port):
                self.error = _Forbidden(guards.turning_away(port))
                self.completed, self.expect_continue = True, False

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_HOST, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = f"Port {port} is in use, perhaps by another printgen." if in_use else f"Port {port} is not allowed."
        raise InputError(
            verbatim(cause), verbatim("Choose another with --port, or let --port 0 pick a free one.")
        ) from None
