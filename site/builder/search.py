"""The search index: each page's names and distinct words, never its text."""

import re
from collections.abc import Iterable
from html import unescape

from mkdocs.structure.pages import Page

from builder.articles import articles
from builder.figures import store_packed

HEADING = re.compile(r'<h2 id="([^"]+)">')
# Hints would spoil, and the others are controls, code or lists of pages.
UNSEARCHED = re.compile(
    r"<(paso-solver|paso-compare|paso-program|pre|details|noscript|button)\b"
    r'.*?</\1>|<ol class="tiles.*?</ol>'
    r'|<section id="taller".*?</section>|<p class="to-workshop.*?</p>'
    r'|<div class="threshold.*?</div>',
    re.DOTALL,
)
WORD = re.compile(r"\ba\*|[^\W_]+")
# Words that readers type, for what the prose may call otherwise.
ALIASES = {
    "bfs": r"en anchura",
    "dfs": r"en profundidad",
    "dp": r"programación dinámica",
    "crt": r"teorema chino",
    "regex": r"expresi(ón|ones) regular",
    "memoización": r"memoiz|functools\.cache",
    "greedy": r"vora(z|ces)",
    "binary search": r"búsqueda binaria|bisección",
    "union find dsu disjoint set": r"union-find|conjuntos disjuntos",
    "mst minimum spanning tree": r"expansión mínima",
    "connected components": r"componentes? conexa",
    "cycle detection": r"detección de ciclos",
    "reverse engineering": r"ingeniería inversa",
    "intervals ranges rangos": r"intervalos",
    "linear equations": r"ecuaciones lineales|regla de cramer",
    "prefix sums": r"sumas acumuladas",
    "sorting sort key": r"clave de ordenación|orden lexicográfico",
    "lifo monotonic stack": r"pila monótona",
    "priority queue": r"cola de prioridad",
    "shortest path astar": r"algoritmo de dijkstra",
    "pruning branch and bound": r"ramificación y poda",
    "polygon shoelace": r"fórmula del cordón",
    "topological sort toposort": r"orden(ación)? topológic",
}


def store_index(pages: Iterable[Page]) -> str:
    """The address of the entries that src/search/finder.ts reads."""
    return store_packed([_entry(page) for page in pages], b"")


def _entry(page: Page) -> dict[str, object]:
    # An index page only lists others, which speak for themselves.
    content = "" if page.is_index else page.content or ""
    entry = {
        "url": page.url,
        "title": page.title,
        "description": page.meta.get("description", ""),
        "sections": _sections(content),
    }
    if article := articles().get(page.url.rstrip("/")):
        entry |= {
            "title": article.puzzle.title,
            "description": article.description,
            "original": article.original,
        }
    return entry


def _sections(html: str) -> list[tuple[str, str]]:
    """Each section's anchor, and the words that no earlier section had."""
    pieces = ["", *HEADING.split(UNSEARCHED.sub(" ", html))]
    seen: set[str] = set()
    sections = []
    for anchor, piece in zip(pieces[::2], pieces[1::2], strict=True):
        new = _words(piece) - seen
        seen |= new
        sections.append((anchor, " ".join(sorted(new))))
    return sections


def _words(html: str) -> set[str]:
    bare = unescape(re.sub(r"<[^>]*>", " ", html))
    text = " ".join(bare.lower().split())
    aliases = [name for name, said in ALIASES.items() if re.search(said, text)]
    return set(WORD.findall(" ".join([text, *aliases])))
