"""The pages of «Técnicas», and the days that each one gathers."""

from functools import cache
from typing import NamedTuple

from mkdocs.utils.meta import get_data

from builder.articles import Article, articles
from builder.paths import DOCS


class Technique(NamedTuple):
    """One idea that several days share."""

    name: str
    title: str
    description: str
    cover: Article
    days: list[Article]

    @property
    def url(self) -> str:
        return f"tecnicas/{self.name}/"


@cache
def techniques() -> dict[str, Technique]:
    """Every technique by its name. Both they and their days go easy to hard."""
    paths = {p.stem: p for p in (DOCS / "tecnicas").glob("*.md")}
    del paths["index"]
    days: dict[str, list[Article]] = {name: [] for name in sorted(paths)}
    for article in sorted(articles().values(), key=lambda a: a.difficulty):
        for name in article.techniques:
            if name not in days:
                raise LookupError(
                    f"{article.puzzle.slug}: no docs/tecnicas/{name}.md"
                )
            days[name].append(article)
    metas = {name: get_data(paths[name].read_text("utf-8"))[1] for name in days}
    return {
        name: Technique(
            name,
            meta["title"],
            meta["description"],
            articles()[meta["cover"]],
            days[name],
        )
        for name, meta in sorted(metas.items(), key=lambda m: m[1]["order"])
    }
