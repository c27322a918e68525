"""Where things are."""

from pathlib import Path

SITE = Path(__file__).resolve().parents[1]
ROOT = SITE.parent
DOCS = ROOT / "docs"
PACKAGE = ROOT / "pysrc" / "pasoapaso"
NODE_MODULES = SITE / "node_modules"
CACHE = ROOT / ".cache"
