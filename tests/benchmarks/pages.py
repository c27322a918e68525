"""An article built alone, served, and watched for what it downloads."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from benchmarks.link import gzipped
from tools import chromium
from tools.hosting import QuietHandler, build, serving

PATIENCE_MS = 180_000


class Site(NamedTuple):
    folder: Path
    address: str
    sent: set[Path]

    def gzipped(self):
        """The weight of every file sent so far, from a host that gzips."""
        return sum(map(_gzipped, self.sent.copy()))


@contextmanager
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@contextmanager
def site_of(slug):
    sent = set()

    class Recorder(QuietHandler):
        def copyfile(self, source, output):
            if hasattr(source, "name"):
                sent.add(Path(source.name))
            super().copyfile(source, output)

    with TemporaryDirectory() as name:
        folder = Path(name)
        build(folder, "--quiet", PASOAPASO_ONLY=slug)
        with serving(folder, Recorder) as address:
            yield Site(folder, address, sent)


@contextmanager
def cold_page(browser):
    """A page with nothing cached or stored."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as fresh:
        fresh.set_default_timeout(PATIENCE_MS)
        yield fresh.new_page()


def _gzipped(path):
    return min(path.stat().st_size, len(gzipped(path)))
