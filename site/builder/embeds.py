"""Each figure on a page of its own, for other sites to put in an iframe."""

import re
from collections.abc import Iterator
from typing import Any

from builder.widgets import render

FIGURE = re.compile(r'<figure id="(figura-[\w-]+)".*?</figure>', re.DOTALL)


def embeds(url: str, html: str, **values: Any) -> Iterator[tuple[str, str]]:
    """Their addresses and HTML. They sit beside the page to share its links."""
    root = "../" * url.count("/")
    for figure in FIGURE.finditer(html):
        page = render(
            "embed", figure=figure[0], id=figure[1], root=root, **values
        )
        yield f"{url}{figure[1]}.html", page
