"""The HTML behind the directives that list pages as tiles."""

from collections.abc import Callable
from itertools import groupby

from mkdocs.utils.meta import get_data

from builder import figures
from builder.articles import Article, articles, years
from builder.paths import DOCS
from builder.techniques import exercises, techniques
from builder.widgets import remembered, render


def thumbnail(article: Article) -> str:
    """The address of the frame that stands for an article."""
    puzzle, words = article.puzzle, article.thumbnail.split()
    return remembered(
        puzzle,
        f"thumbnail {words}",
        lambda: figures.thumbnail(puzzle, figures.parse_spec(puzzle, words)),
    )


def _tiles(root: str, days: list[Article], kind: str) -> str:
    return render("tiles", days=days, root=root, thumbnail=thumbnail, kind=kind)


def calendar(root: str, words: list[str]) -> str:
    year = int(*words)
    tiles = {"root": root, "thumbnail": thumbnail, "kind": "calendar"}
    return render("calendar", year=year, days=years()[year], **tiles)


def featured(root: str, slugs: list[str]) -> str:
    return _tiles(root, [articles()[slug] for slug in slugs], "featured")


def days_of_technique(root: str, words: list[str]) -> str:
    (name,) = words
    lesson = techniques()[name]
    return render(
        "exercises",
        lesson=lesson,
        exercises=exercises(lesson),
        root=root,
        thumbnail=thumbnail,
    )


def every_year(root: str, _: list[str]) -> str:
    """Newest first, each as the front matter of its calendar describes it."""
    listed = []
    for year, days in reversed(years().items()):
        _text, meta = get_data((DOCS / f"{year}/index.md").read_text("utf-8"))
        cover = thumbnail(articles()[meta["cover"]])
        listed.append((year, len(days), meta["setting"], cover))
    return render("years", years=listed, root=root)


def every_technique(root: str, _: list[str]) -> str:
    units = groupby(techniques().values(), key=lambda lesson: lesson.unit)
    return render("techniques", units=units, root=root, thumbnail=thumbnail)


GALLERIES: dict[str, Callable[[str, list[str]], str]] = {
    "calendar": calendar,
    "featured": featured,
    "days": days_of_technique,
    "years": every_year,
    "techniques": every_technique,
}
