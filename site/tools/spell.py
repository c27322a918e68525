"""Words that hunspell's Spanish does not know: `make spell [DAY=2020/11]`.

It reads the pages, and the comments and strings of the package. True words
go in words.txt.
"""

import io
import re
import subprocess
import sys
import tokenize
from pathlib import Path

from builder.paths import DOCS, PACKAGE, ROOT

KNOWN = Path(__file__).with_name("words.txt")
NOT_PROSE = re.compile(
    r"```.*?```|`[^`]*`|\{\{.*?\}\}|\]\([^)]*\)|\{[^}]*\}|\\N?\w|<[^>\n]*>"
    r"|^(thumbnail|cover|order|related|techniques|layout|difficulty):[^\n]*"
    r"|^(needs|original):[^\n]*|^unit:"
    r"|^ *:::[^\n]*"
    r"|^ *(\?\?\?|!!!) \w+|^description:|^title:",
    re.DOTALL | re.MULTILINE,
)


def prose_of(path: Path) -> str:
    text = path.read_text("utf-8")
    if path.suffix == ".toml":
        text = " ".join(re.findall(r'(?:title|label|unit) = "(.*?)"', text))
    elif path.suffix == ".py":
        tokens = tokenize.generate_tokens(io.StringIO(text).readline)
        text = "\n".join(
            token.string.lstrip("f")
            for token in tokens
            if " " in token.string.strip() and not token.string.startswith("r")
        )
    return NOT_PROSE.sub(" ", text)


def unknown_words(path: Path) -> set[str]:
    words = re.findall(r"\b[^\W\d_]{3,}\b", prose_of(path))
    listed = subprocess.check_output(
        ["hunspell", "-d", "es_ES", "-i", "utf-8", "-l"],
        input="\n".join(word for word in words if not word.isupper()),
        encoding="utf-8",
    )
    known = set(KNOWN.read_text("utf-8").lower().split())
    return {word for word in listed.split() if word.lower() not in known}


def main(slug: str = "") -> int:
    year, _, day = slug.partition("/")
    code = PACKAGE / f"y{year}" / f"day{day}" if slug else PACKAGE
    pages = [DOCS / f"{slug}.md"] if slug else DOCS.rglob("*.md")
    paths = [*pages, *code.rglob("*.py"), *code.rglob("*.toml")]
    found = {p: unknown_words(p) for p in paths if "manual" not in p.parts}
    for path, words in sorted(found.items()):
        if words:
            print(f"{path.relative_to(ROOT)}:", *sorted(words))
    return any(found.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
