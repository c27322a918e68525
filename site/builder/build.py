"""One build of the site, step by step."""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from builder import offline
from builder.articles import articles, years
from builder.bundle import bundle
from builder.cache import ASSETS
from builder.directives import Directives
from builder.embeds import embeds
from builder.galleries import thumbnail
from builder.paths import CACHE, SITE
from builder.previews import pictures
from builder.runtime import Runtime
from builder.search import store_index
from builder.techniques import techniques
from builder.warming import warm
from builder.wheel import wheel
from builder.widgets import render

DATA_ASSET = re.compile(r"assets/(data/\w+\.\w+)")
ENDING = "\n\n## El programa\n\n::: listing\n\n::: workshop\n"
INSTALL = "::: install"
CARDS = "\n## Si tu código falla\n"
SOLUTION = "\n## Parte 1\n"
DAY_DIRECTIVE = re.compile(r"^::: (?:day|from) (\S+)", re.MULTILINE)


class Build:
    """What the hook calls, in the order it does."""

    def __init__(self, config: MkDocsConfig, is_serving: bool) -> None:
        self.config = config
        self.output = Path(config.site_dir).resolve()
        # A build empties its output folder, and MkDocs' default is site/.
        if SITE.is_relative_to(self.output) or self.output.is_relative_to(SITE):
            raise PluginError(f"Refusing to build into {self.output}: source.")
        extensions: list[Any] = config.markdown_extensions
        extensions.append(Directives())
        self.only = os.environ.get("PASOAPASO_ONLY")
        slugs = [self.only] if self.only in articles() else list(articles())
        self.bundle = bundle()
        days = [articles()[slug] for slug in slugs]
        # Each mostly waits for other processes.
        with ThreadPoolExecutor() as meanwhile:
            runtime = meanwhile.submit(Runtime, [day.puzzle for day in days])
            warm(slugs)
            self.pictures = pictures(days)
        self.runtime = runtime.result()
        # A saved copy would only confuse whoever is editing the site.
        self.works_offline = not (is_serving or self.only)
        self.search_index = ""
        self.needs: dict[str, offline.Needs] = {}
        self.embeds: dict[str, str] = {}
        self.published = self.bundle.files | self.runtime.files()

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
            threshold = f"\n{render('threshold')}\n{SOLUTION}"
            markdown = markdown.replace(SOLUTION, threshold)
            markdown = f"::: day {slug}\n\n{markdown}{ENDING}"
            page.meta["workshop"] = self.runtime.manifest(
                ["workshop", slug], "library"
            )
        if days := sorted(set(DAY_DIRECTIVE.findall(markdown))):
            page.meta["python"] = self.runtime.manifest(days)
        if INSTALL in markdown:
            markdown = markdown.replace(INSTALL, self._offer_wheel())
        return markdown

    def _offer_wheel(self) -> str:
        file = wheel()
        address = f"paquete/{file.name}"
        self.published[address] = file
        site, repository = self.config.site_url, self.config.repo_url
        return render(
            "install", wheel=address, site=site, repository=repository
        )

    def template_globals(self, files: Files) -> dict[str, Any]:
        """What the page templates need."""
        self.search_index = store_index(f.page for f in files if f.page)
        return {
            "articles": articles(),
            "years": years(),
            "techniques": techniques(),
            "bundle": self.bundle,
            "search_index": self.search_index,
            "pictures": self.pictures,
            "thumbnail": thumbnail,
        }

    def polish(self, html: str) -> str:
        """Lets the keyboard scroll fenced code, as it does our excerpts."""
        return html.replace("<pre>", '<pre tabindex="0">')

    def finish(self, html: str, url: str, meta: dict[str, Any]) -> str:
        """Notes the files that a whole page refers to, and lists them in it."""
        for name in DATA_ASSET.findall(html):
            self.published[f"assets/{name}"] = ASSETS / name
        if not self.works_offline:
            return html
        needs = offline.needs(html, meta, self.bundle, self.search_index)
        self.needs[url] = needs
        return offline.with_needs(html, needs)

    def embed_figures(self, html: str, page: Page) -> None:
        article = articles().get(page.url.rstrip("/"))
        name = article.puzzle.title if article else page.title
        values = {"title": page.title, "python": page.meta.get("python")}
        self.embeds.update(
            embeds(page.url, html, name=name, bundle=self.bundle, **values)
        )

    def publish(self) -> None:
        """Writes what MkDocs does not know of."""
        site = self.output
        self.published |= {a: CACHE / a for a in self.pictures.values()}
        for address, source in self.published.items():
            (site / address).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, site / address)
        for address, html in self.embeds.items():
            (site / address).write_text(html, "utf-8")
        offline.write_manifest(site, self.config.site_name, self.pictures)
        if self.works_offline:
            for year in years():
                offline.tell_size(site, year, self.needs)
            offline.write_worker(site, self.bundle.service_worker)
        else:
            (site / "sw.js").write_text(offline.NO_WORKER)
