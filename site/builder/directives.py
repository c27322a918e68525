"""A Python-Markdown extension for `::: directives` and `{{ values }}`.

`::: day 2020/11` says which day the following ones are about. `::: from` does
the same outside that day's article, and its figures link back to it.
`::: root ../` says how far the page is from the site's root.
"""

import re
from collections import Counter
from functools import partial
from html import escape
from textwrap import dedent, indent

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from builder import widgets
from builder.galleries import GALLERIES
from builder.quotes import quote
from pasoapaso import Puzzle
from pasoapaso.catalog import find

TOKEN = re.compile(
    r"^(?P<margin> *)::: (?P<line>.+)\n(?P<body>(?:\n*(?P=margin) {4}.+\n)*)"
    r"|\{\{\s(?P<value>(?s:.+?))\s\}\}",
    re.MULTILINE,
)
# After fenced code is set aside, and before raw HTML is.
PRIORITY = 22


class Directives(Extension):
    """Registers the preprocessor."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Expander(md), "directives", PRIORITY)


class _Expander(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        self.puzzle: Puzzle | None = None
        self.is_borrowed = False
        self.printed: dict[str, list[str]] = {}
        self.root = ""
        self.figures: Counter[str] = Counter()
        return TOKEN.sub(self._expand, "\n".join(lines) + "\n").split("\n")

    def _expand(self, token: re.Match[str]) -> str:
        try:
            if token["value"]:
                return self._value(token["value"])
            return indent(self._block(token), token["margin"])
        except Exception as error:
            error.add_note(f"In: {token['line'] or token['value']}")
            raise

    def _value(self, expression: str) -> str:
        puzzle = self._day()
        make = partial(quote, puzzle, expression)
        return escape(widgets.remembered(puzzle, expression, make), quote=False)

    def _block(self, token: re.Match[str]) -> str:
        html = self._html(*token["line"].split())
        body = TOKEN.sub(self._expand, dedent(token["body"])).strip()
        if bool(body) != (widgets.BODY in html):
            raise ValueError("indented text is missing, or not expected")
        if not html:
            return ""
        if self.is_borrowed and token["line"].startswith("figure "):
            body += f" {self._credit()}"
        if html.startswith("<p>"):  # Its text is inline: one paragraph.
            stash = map(self.md.htmlStash.store, html[3:-4].split(widgets.BODY))
            return f"\n{body.join(stash)}\n\n"
        stash = map(self.md.htmlStash.store, html.split(widgets.BODY))
        return "\n" + f"\n\n{body}\n\n".join(stash) + "\n\n"

    def _html(self, name: str, *words: str) -> str:
        if name in ("day", "from"):
            self.is_borrowed = name == "from"
            self.puzzle = find(*map(int, words[0].split("/")))
            return ""
        if name == "root":
            (self.root,) = words
            return ""
        if name in GALLERIES:
            return GALLERIES[name](self.root, list(words))
        if name == "code":
            return self._code(list(words))
        make = partial(widgets.OF_A_DAY[name], self._day(), list(words))
        html = widgets.remembered(self._day(), f"{name} {words}", make)
        if name == "figure":
            html = html.replace("<figure", f'<figure id="{self._id(words)}"', 1)
        return html

    def _code(self, symbols: list[str]) -> str:
        puzzle = self._day()
        earlier = self.printed.get(puzzle.slug, [])
        self.printed[puzzle.slug] = earlier + symbols
        make = partial(widgets.code, puzzle, symbols, earlier)
        return widgets.remembered(puzzle, f"code {symbols} {earlier}", make)

    def _id(self, words: tuple[str, ...]) -> str:
        """Links carry it, so it must not shift when a figure is added."""
        shown = next(word for word in words if word.startswith("input="))
        stem = re.sub(r"\W", "-", f"{words[0]}-{shown.removeprefix('input=')}")
        self.figures[stem] += 1
        repeat = self.figures[stem]
        return f"figura-{stem}" + (f"-{repeat}" if repeat > 1 else "")

    def _credit(self) -> str:
        puzzle = self._day()
        link = f'<a href="{self.root}{puzzle.slug}/">{escape(puzzle.title)}</a>'
        return f"(De «{link}».)"

    def _day(self) -> Puzzle:
        if self.puzzle is None:
            raise LookupError("this page is no article: put `::: from` first")
        return self.puzzle
