"""Fills the cache of several days at once, ahead of MkDocs' single process."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

from markdown import markdown

from builder.articles import articles
from builder.cache import cached_text, day_digest, is_cached
from builder.directives import Directives
from builder.galleries import thumbnail
from builder.paths import DOCS

# For fewer, starting the processes costs more than it saves.
FEWEST_DAYS = 4


def warm(slugs: list[str]) -> None:
    cold = [slug for slug in slugs if not is_cached(_key(slug))]
    if len(cold) >= FEWEST_DAYS:
        # `make serve` has threads, which a fork would not survive.
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            list(pool.map(_render, cold))


def _key(slug: str) -> str:
    puzzle = articles()[slug].puzzle
    return f"{day_digest(puzzle.year, puzzle.day)} warm"


def _render(slug: str) -> None:
    text = (DOCS / f"{slug}.md").read_text("utf-8")
    extensions = Directives(), "pymdownx.superfences"
    # The build proper meets the same mistake, and says on which page.
    with suppress(Exception):
        markdown(f"::: day {slug}\n\n{text}", extensions=extensions)
        thumbnail(articles()[slug])
    cached_text(_key(slug), str)
