"""The search index: the text of each section of each page."""

import json
import re
from collections.abc import Iterable
from html import unescape

from mkdocs.structure.pages import Page

from builder.cache import store_asset

HEADING = re.compile(r'<h[23] id="([^"]+)">(.*?)</h[23]>', re.DOTALL)
# Hints would spoil, and the others are controls or code.
UNSEARCHED = re.compile(
    r"<(paso-solver|paso-compare|pre|details|noscript|button|h1)\b.*?</\1>"
    r'|<ol class="tiles.*?</ol>',
    re.DOTALL,
)
INLINE_TAG = re.compile(r"</?(a|code|em|strong)\b[^>]*>")


def store_index(pages: Iterable[Page]) -> str:
    """The address of a list of [url, page title, heading, text]."""
    sections = []
    for page in pages:
        opening, *rest = HEADING.split(UNSEARCHED.sub("", page.content or ""))
        text = f"{page.meta.get('description', '')} {_text(opening)}"
        sections.append([page.url, page.title, "", text])
        for at in range(0, len(rest), 3):
            anchor, heading, html = rest[at : at + 3]
            url = f"{page.url}#{anchor}"
            sections.append([url, page.title, _text(heading), _text(html)])
    return store_asset(
        json.dumps(sections, ensure_ascii=False).encode(), ".json"
    )


def _text(html: str) -> str:
    bare = re.sub(r"<[^>]*>", " ", INLINE_TAG.sub("", html))
    return re.sub(r"[ \n]+", " ", unescape(bare)).strip()
