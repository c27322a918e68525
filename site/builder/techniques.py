"""The course of «Técnicas»: its lessons in order, and the days of each."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mkdocs.utils.meta import get_data

from builder.articles import Article, articles
from builder.paths import DOCS

BORROWED_DAY = re.compile(r"^::: from (\S+)", re.MULTILINE)


class Technique(NamedTuple):
    """One lesson: an idea that several days share."""

    name: str
    number: int
    unit: str
    title: str
    description: str
    cover: Article
    needs: list["Technique"]
    spoils: list[Article]  # The days whose code or figures it shows.
    days: list[Article]  # Its exercises, easiest first.

    @property
    def url(self) -> str:
        return f"tecnicas/{self.name}/"


class Exercise(NamedTuple):
    """A day, as a reader who has come as far as one lesson meets it."""

    article: Article
    spoilt_by: Technique | None
    ahead: list[Technique]


@cache
def techniques() -> dict[str, Technique]:
    """Every lesson by its name, in the course's order."""
    pages = (DOCS / "tecnicas").glob("*.md")
    course = read_course(page for page in pages if page.stem != "index")
    for slug, article in articles().items():
        for name in article.techniques:
            if name not in course:
                raise LookupError(f"{slug}: no docs/tecnicas/{name}.md")
    return course


def read_course(paths: Iterable[Path]) -> dict[str, Technique]:
    """The lessons in those files, each of which needs only earlier ones."""
    pages = {path.stem: get_data(path.read_text("utf-8")) for path in paths}
    by_difficulty = sorted(articles().values(), key=lambda a: a.difficulty)
    course: dict[str, Technique] = {}
    for name in sorted(pages, key=lambda name: pages[name][1]["order"]):
        text, meta = pages[name]
        number = len(course) + 1
        if meta["order"] != number:
            raise ValueError(f"{name}: `order` repeats or skips a number")
        if missing := [need for need in meta["needs"] if need not in course]:
            raise ValueError(f"{name} needs {missing}: no earlier lesson")
        borrowed = sorted(set(BORROWED_DAY.findall(text)))
        course[name] = Technique(
            name,
            number,
            meta["unit"],
            meta["title"],
            meta["description"],
            cover=articles()[meta["cover"]],
            needs=[t for t in course.values() if t.name in meta["needs"]],
            spoils=[articles()[slug] for slug in borrowed],
            days=[day for day in by_difficulty if name in day.techniques],
        )
    return course


def exercises(lesson: Technique) -> list[Exercise]:
    """Its days, with the last lesson to spoil each, and later ones it uses."""
    course = list(techniques().values())
    read, unread = course[: lesson.number], course[lesson.number :]
    return [
        Exercise(
            day,
            next((t for t in reversed(read) if day in t.spoils), None),
            [t for t in unread if t.name in day.techniques],
        )
        for day in lesson.days
    ]
