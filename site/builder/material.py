"""Material's stylesheet, less the rules for its layout, which is not ours."""

import re
from importlib.resources import files
from pathlib import Path

from builder.cache import store_asset
from builder.paths import CACHE

RULE = re.compile(r"([^{}]+)\{[^{}]*\}")
ARGUMENTS = re.compile(r"\([^()]*\)")
UNUSED = re.compile(r"\.(md-(?!typeset\b)|tabbed-|keys\b|critic\b|mermaid)")


def material_stylesheet() -> Path:
    """A file whose name changes with its content."""
    theme = Path(str(files("material")))
    whole = next(theme.glob("templates/assets/stylesheets/main.*.css"))
    trimmed = RULE.sub(_if_used, whole.read_text(encoding="utf-8"))
    return CACHE / store_asset(trimmed.encode(), ".css")


def _if_used(rule: re.Match[str]) -> str:
    selectors = ARGUMENTS.sub("", rule[1]).split(",")
    return "" if all(map(UNUSED.search, selectors)) else rule[0]
