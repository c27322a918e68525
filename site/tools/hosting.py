"""Builds the site, and serves it as the plainest static host would."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from builder.paths import ROOT


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves files, with no compression and no log."""

    def log_message(self, format: str, *args: object) -> None:
        pass


def build(output: Path, *options: str, **environment: str) -> None:
    """Runs `mkdocs build` into the folder."""
    command = [sys.executable, "-m", "mkdocs", "build", "-d", str(output)]
    settings = os.environ | {"NO_MKDOCS_2_WARNING": "1"} | environment
    subprocess.run([*command, *options], cwd=ROOT, env=settings, check=True)


@contextmanager
def serving(
    folder: Path, handler: type[SimpleHTTPRequestHandler] = QuietHandler
) -> Iterator[str]:
    """The address, on a free local port, at which the folder is served."""
    serve_folder = partial(handler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), serve_folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
