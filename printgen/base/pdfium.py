"""PDFium is not thread-safe, so whatever calls it takes turns."""

import threading

LOCK = threading.Lock()
