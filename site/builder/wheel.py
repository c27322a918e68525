"""The package, as the wheel that the site serves."""

import subprocess
import sys
from pathlib import Path

from builder.cache import cached_folder, digest_files, sources
from builder.paths import PACKAGE, ROOT

METADATA = "pyproject.toml", "README.md", "LICENSE"


def wheel() -> Path:
    """Its name is the one that pip demands, so it carries no hash."""

    def fill(folder: Path) -> None:
        command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
        subprocess.run(
            [*command, "-d", folder], cwd=ROOT, capture_output=True, check=True
        )

    key = digest_files([*sources(PACKAGE), *(ROOT / n for n in METADATA)])
    return next(cached_folder(f"wheel/{key}", fill).glob("*.whl"))
