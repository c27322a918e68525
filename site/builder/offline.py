"""What the service worker needs: each page's files, and each year's size."""

import gzip
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from builder.bundle import Bundle
from builder.cache import cached_text, digest, digest_files
from builder.previews import ICON_SIDES
from pasoapaso.spanish import number

NEEDS, SIZE = "<!--offline-->", "<!--size-->"
# Pictures are for other sites, and the search index waits until it is used.
OWN_DATA = re.compile(r'(?<!data-index=")assets/data/\w+\.(?!png)\w+')
# It takes over from a worker that a build left at this address, and leaves.
NO_WORKER = "skipWaiting(); onactivate = () => registration.unregister();"

Needs = dict[str, list[str]]


def needs(html: str, meta: dict[str, Any], bundle: Bundle, index: str) -> Needs:
    """As src/offline/protocol.ts reads them."""

    def with_python(manifest: str, *scripts: str) -> list[str]:
        if manifest not in meta:
            return []
        files = re.findall(r'"file": "(.+?)"', json.dumps(meta[manifest]))
        return [*bundle.named(*scripts), *(f"assets/{f}" for f in files)]

    fonts = [name for name in bundle.files if name.endswith(".woff2")]
    own = sorted(set(OWN_DATA.findall(html)))
    return {
        "page": [*bundle.named("main"), *sorted(fonts), *own],
        "solver": with_python("python", "worker"),
        "workshop": with_python("workshop", "workshop", "editor", "sandboxed"),
        "search": [*bundle.named("finder"), index],
    }


def with_needs(html: str, files: Needs) -> str:
    listed = json.dumps(files, separators=(",", ":"))
    script = f'<script type="application/json" id="offline">{listed}</script>'
    return html.replace(NEEDS, script)


def tell_size(site: Path, year: int, pages: dict[str, Needs]) -> None:
    """Writes in the year's calendar how much there is to save."""
    own = {url: n for url, n in pages.items() if url.startswith(f"{year}/")}
    names = {
        name for n in own.values() for files in n.values() for name in files
    }
    paths = [site / name for name in [*names, *(f"{u}index.html" for u in own)]]
    sent = _megabytes(map(_gzipped, paths))
    kept = _megabytes(path.stat().st_size for path in paths)
    calendar = site / str(year) / "index.html"
    size = f"Descarga unos {sent}\xa0MB como mucho, y ocupa {kept}\xa0MB."
    calendar.write_text(
        calendar.read_text("utf-8").replace(SIZE, size), "utf-8"
    )


def write_worker(site: Path, script: Path) -> None:
    """Browsers update it when its bytes change, so it hashes every page."""
    release = digest_files(site.rglob("index.html"))
    (site / "sw.js").write_bytes(script.read_bytes() + f"//{release}".encode())


def write_manifest(site: Path, name: str, pictures: dict[str, str]) -> None:
    icons = [
        {
            "src": pictures[str(side)],
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for side in ICON_SIDES
    ]
    manifest = {
        "name": name,
        "lang": "es",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#faf6ee",
        "theme_color": "#0d6666",
        "icons": icons,
    }
    (site / "manifest.json").write_text(json.dumps(manifest))


def _megabytes(sizes: Iterable[int]) -> str:
    return number(-(-sum(sizes) // 10**6))


def _gzipped(path: Path) -> int:
    content = path.read_bytes()
    key = f"gzipped {digest(content)}"
    return int(cached_text(key, lambda: str(len(gzip.compress(content, 6)))))
