"""A static host that keeps a log, and can be told to misbehave."""

import threading
from pathlib import Path

from tools.hosting import QuietHandler

BASE_PATH = "blog/aoc/"
# Not where the tests serve it: the site must not depend on its own address.
SITE_URL = f"https://example.org/{BASE_PATH}"
REPO_URL = "https://example.com/pasoapaso"


class Host:
    def __init__(self):
        self.requests = []
        self.faults = {}
        self.is_down = False
        self.closing = threading.Event()
        host = self

        class Handler(QuietHandler):
            def do_GET(self):
                if host.is_down:
                    return
                host.requests.append(self.path)
                path = Path(self.translate_path(self.path))
                name = next((n for n in host.faults if n in self.path), None)
                try:
                    if name:
                        host.faults[name](self, path.read_bytes())
                    elif path.exists():
                        super().do_GET()
                    else:
                        missing = Path(self.directory, BASE_PATH, "404.html")
                        send(self, missing.read_bytes(), 404, "text/html")
                except ConnectionError:
                    pass  # The browser closed the page, or ended the worker.

        self.handler = Handler

    def count(self, name):
        return sum(name in path for path in self.requests)

    def stall(self, request, content):
        send(request, content[:100_000], length=len(content))
        self.closing.wait()


def send(request, content, status=200, kind="text/javascript", length=None):
    request.send_response(status)
    request.send_header("Content-Type", kind)
    request.send_header("Content-Length", str(length or len(content)))
    request.end_headers()
    request.wfile.write(content)
    request.wfile.flush()


def missing(request, _):
    send(request, b"Not found", 404)


def truncated(request, content):
    send(request, content[: len(content) // 2])


def dropped(request, content):
    send(request, content[: len(content) // 2], length=len(content))


def garbled(request, content):
    send(request, bytes(len(content)))


def captive_portal(request, _):
    """A page in place of the file, which the browser may keep for a day."""
    request.send_response(200)
    request.send_header("Content-Type", "text/html")
    request.send_header("Cache-Control", "max-age=86400")
    request.end_headers()
    request.wfile.write(b"<!doctype html><title>Wi-Fi</title>")
