"""A Chromium for Playwright: the machine's own, or else Playwright's."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

NAMES = "chromium", "chromium-browser", "google-chrome"


def launch(playwright: Playwright) -> Browser:
    """Starts it, after installing it if there is none."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path and not Path(playwright.chromium.executable_path).exists():
        install = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(install, check=True)
    return playwright.chromium.launch(executable_path=path)
