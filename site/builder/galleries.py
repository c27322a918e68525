"""The HTML behind the directives that list pages as tiles."""

from collections.abc import Callable

from builder import figures
from builder.articles import Article, articles, years
from builder.techniques import techniques
from builder.widgets import remembered, render


def thumbnail(article: Article) -> str:
    """The address of the frame that stands for an article."""
    puzzle, words = article.puzzle, article.thumbnail.split()
    return remembered(
        puzzle,
        f"thumbnail {words}",
        lambda: figures.thumbnail(puzzle, figures.parse_spec(puzzle, words)),
    )


def _tiles(
    root: str, days: list[Article], *, dated: bool, wide: bool = False
) -> str:
    return render(
        "tiles",
        days=days,
        root=root,
        thumbnail=thumbnail,
        dated=dated,
        wide=wide,
    )


def calendar(root: str, words: list[str]) -> str:
    return _tiles(root, years()[int(*words)], dated=False)


def featured(root: str, slugs: list[str]) -> str:
    days = [articles()[slug] for slug in slugs]
    return _tiles(root, days, dated=True, wide=True)


def days_of_technique(root: str, words: list[str]) -> str:
    (name,) = words
    return _tiles(root, techniques()[name].days, dated=True)


def every_technique(root: str, _: list[str]) -> str:
    listed = techniques().values()
    return render(
        "techniques", techniques=listed, root=root, thumbnail=thumbnail
    )


GALLERIES: dict[str, Callable[[str, list[str]], str]] = {
    "calendar": calendar,
    "featured": featured,
    "days": days_of_technique,
    "techniques": every_technique,
}
