"""Pictures for shared links and for the app, drawn by the page's painters."""

import json
import subprocess
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.articles import Article
from builder.bundle import esbuild
from builder.cache import (
    cached_text,
    digest_files,
    is_cached,
    sources,
    store_asset,
)
from builder.galleries import thumbnail
from builder.paths import CACHE, NODE_MODULES, SITE

ICON_SIDES = 192, 512
DRAWN_WITH = "src/preview", "src/panels", "src/scene"
AND_WITH = (
    "styles/theme.css",
    "styles/roles.css",
    "overrides/partials/logo.html",
    "package-lock.json",
)

Job = dict[str, str | int]


def pictures(days: Iterable[Article]) -> dict[str, str]:
    """The address of each day's picture, by slug, and each icon's, by side."""
    jobs: dict[str, Job] = {str(side): {"icon": side} for side in ICON_SIDES}
    jobs |= {article.puzzle.slug: _card(article) for article in days}
    code = [file for name in DRAWN_WITH for file in sources(SITE / name)]
    tools = digest_files([*code, *(SITE / name for name in AND_WITH)])
    keys = {name: f"{tools} {job}" for name, job in jobs.items()}
    missing = [name for name in jobs if not is_cached(keys[name])]
    fresh = dict(zip(missing, _draw([jobs[n] for n in missing]), strict=True))
    return {
        name: cached_text(key, partial(fresh.__getitem__, name))
        for name, key in keys.items()
    }


def _card(article: Article) -> Job:
    puzzle = article.puzzle
    return {
        "thumbnail": str(CACHE / thumbnail(article)),
        "kicker": f"Advent of Code {puzzle.year} · Día {puzzle.day}",
        "title": puzzle.title,
        "original": article.original,
    }


def _draw(jobs: list[Job]) -> list[str]:
    if not jobs:
        return []
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "node_modules").symlink_to(NODE_MODULES)
        for_node = "--platform=node", "--out-extension:.js=.mjs"
        external = "--external:@napi-rs/canvas"
        esbuild(folder, "src/preview/draw.ts", *for_node, external)
        outputs = [folder / f"{number}.png" for number in range(len(jobs))]
        listed = [
            job | {"output": str(output)}
            for job, output in zip(jobs, outputs, strict=True)
        ]
        subprocess.run(
            ["node", *folder.glob("draw-*.mjs")],
            input=json.dumps(listed).encode(),
            cwd=SITE,
            check=True,
        )
        return [store_asset(path.read_bytes(), ".png") for path in outputs]
