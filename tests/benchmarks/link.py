"""A host that gzips, behind a link that all its requests share.

Chromium's own throttling does not reach a worker's requests.
"""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from tools.hosting import QuietHandler

BITS_PER_SECOND = 10_000_000
ROUND_TRIP_SECONDS = 0.04
CHUNK = 32_768


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), compresslevel=6)


class Throttled(QuietHandler):
    lock = threading.Lock()
    free_at = 0.0

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        body = gzipped(path)
        time.sleep(ROUND_TRIP_SECONDS)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            time.sleep(self._book(len(chunk)))
            self.wfile.write(chunk)
        return None

    @classmethod
    def _book(cls, size):
        """The wait until that many bytes have crossed, after those booked."""
        with cls.lock:
            now = time.monotonic()
            cls.free_at = max(cls.free_at, now) + 8 * size / BITS_PER_SECOND
            return cls.free_at - now
