"""What the rest of the site knows of each article: its front matter."""

from functools import cache
from typing import NamedTuple

from mkdocs.utils.meta import get_data

from builder.paths import DOCS
from pasoapaso import Puzzle
from pasoapaso.catalog import find

DIFFICULTIES = "Muy fácil", "Fácil", "Media", "Difícil", "Muy difícil"


class Article(NamedTuple):
    """One day's page."""

    puzzle: Puzzle
    original: str  # The puzzle's own title, in English.
    description: str
    difficulty: int
    thumbnail: str
    related: list[str]
    techniques: list[str]

    @property
    def url(self) -> str:
        return f"{self.puzzle.slug}/"

    @property
    def meta(self) -> dict[str, str]:
        """The title and description that search engines and previews show."""
        date = f"Advent of Code {self.puzzle.year}, día {self.puzzle.day}"
        return {
            "title": f"{self.puzzle.title} · {date}: {self.original}",
            "description": f"{date}, en español. {self.description}",
        }

    @property
    def difficulty_name(self) -> str:
        return DIFFICULTIES[self.difficulty - 1]


@cache
def articles() -> dict[str, Article]:
    """Every article by its slug, in calendar order."""
    found = {}
    for path in sorted(DOCS.glob("20[0-9][0-9]/[0-9][0-9].md")):
        puzzle = find(int(path.parent.name), int(path.stem))
        _, meta = get_data(path.read_text("utf-8"))
        if "description" not in meta:
            raise ValueError(f"{path}: the front matter is missing or not YAML")
        found[puzzle.slug] = Article(
            puzzle,
            meta["original"],
            meta["description"],
            meta["difficulty"],
            meta["thumbnail"],
            meta.get("related", []),
            meta.get("techniques", []),
        )
    return found


def years() -> dict[int, list[Article]]:
    """The articles of each year."""
    grouped: dict[int, list[Article]] = {}
    for article in articles().values():
        grouped.setdefault(article.puzzle.year, []).append(article)
    return grouped
