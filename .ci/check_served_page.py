"""Check that the installed printgen serves its page, with the files that the page names."""

import re
import subprocess
import sys
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

command = [sys.executable, "-m", "printgen", "serve", "--port", "0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        assert server.stdout
        address = next(word for word in server.stdout.readline().split() if "://" in word)
        fetch = build_opener(ProxyHandler({})).open
        named = re.findall(r'(?:src|href)="(/?static/[^"]+)"', fetch(address).read().decode())
        assert named, "the page names no script or style sheet"
        for path in (*named, "api/form"):
            assert fetch(urljoin(address, path)).read(), path
    finally:
        server.terminate()
print(f"The page and its {len(named)} files are served.")
