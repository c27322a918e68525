"""One build of the site, step by step."""

import os
import re
import shutil
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from builder.articles import articles, years
from builder.bundle import bundle
from builder.cache import ASSETS
from builder.directives import Directives
from builder.paths import SITE
from builder.runtime import Runtime
from builder.search import store_index
from builder.techniques import techniques
from builder.warming import warm

DATA_ASSET = re.compile(r"assets/(data/\w+\.\w+)")
ENDING = "\n\n## El programa\n\n::: listing\n\n::: workshop\n"
CARDS = "\n## Si tu código falla\n"
DAY_DIRECTIVE = re.compile(r"^::: (?:day|from) (\S+)", re.MULTILINE)


class Build:
    """What the hook calls, in the order it does."""

    def __init__(self, config: MkDocsConfig) -> None:
        self.output = Path(config.site_dir).resolve()
        # A build empties its output folder, and MkDocs' default is site/.
        if SITE.is_relative_to(self.output) or self.output.is_relative_to(SITE):
            raise PluginError(f"Refusing to build into {self.output}: source.")
        extensions: list[Any] = config.markdown_extensions
        extensions.append(Directives())
        self.only = os.environ.get("PASOAPASO_ONLY")
        slugs = [self.only] if self.only in articles() else list(articles())
        self.bundle = bundle()
        self.runtime = Runtime(articles()[slug].puzzle for slug in slugs)
        warm(slugs)
        self.data: set[str] = set()

    def select(self, files: Files) -> None:
        """Drops the theme's unused assets and, in a preview, other pages."""
        for file in list(files):
            is_other = self.only and file.src_uri != f"{self.only}.md"
            if file.src_uri.startswith("assets/") or is_other:
                files.remove(file)

    def prepare(self, markdown: str, page: Page) -> str:
        """Tells the directives where they are, and completes an article."""
        markdown = (
            f"::: root {'../' * page.url.count('/') or './'}\n\n{markdown}"
        )
        if article := articles().get(page.url.rstrip("/")):
            page.meta.update(article.meta)
            slug = article.puzzle.slug
            markdown = markdown.replace(CARDS, f"{CARDS}\n::: to-workshop\n")
            markdown = f"::: day {slug}\n\n{markdown}{ENDING}"
            page.meta["workshop"] = self.runtime.manifest(
                ["workshop", slug], "library"
            )
        if days := sorted(set(DAY_DIRECTIVE.findall(markdown))):
            page.meta["python"] = self.runtime.manifest(days)
        return markdown

    def template_globals(self, files: Files) -> dict[str, Any]:
        """What the page templates need."""
        pages = (file.page for file in files if file.page)
        return {
            "articles": articles(),
            "years": years(),
            "techniques": techniques(),
            "bundle": self.bundle,
            "search_index": store_index(pages),
        }

    def polish(self, html: str) -> str:
        """Lets the keyboard scroll fenced code, as it does our excerpts."""
        return html.replace("<pre>", '<pre tabindex="0">')

    def note_assets(self, html: str) -> None:
        """Remembers the figures and indexes that a finished page refers to."""
        self.data.update(DATA_ASSET.findall(html))

    def publish_assets(self) -> None:
        """Copies them, the bundle and the runtime into the site."""
        data = {f"assets/{name}": ASSETS / name for name in self.data}
        published = self.bundle.files | self.runtime.files() | data
        for address, source in published.items():
            target = self.output / address
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
