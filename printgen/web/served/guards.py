"""Any site that the user visits can send requests to the server, or point a name of its own at 127.0.0.1."""

from collections.abc import Callable


def is_own(header: Callable[[str], str | None], path: str, port: int) -> bool:
    """Tell from its headers whether a request comes from printgen's own page, or from no page at all."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
    host = (header("Host") or "").lower()
    own_origin = header("Origin") in (None, f"http://{host}")
    own_site = path == "/" or header("Sec-Fetch-Site") in (None, "none", "same-origin")
    return host in hosts and own_origin and own_site


def turning_away(port: int) -> str:
    return f"printgen answers only its own page, at http://127.0.0.1:{port}/."
