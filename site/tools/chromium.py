"""A Chromium for Playwright. Run as a module, it installs one if needed."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = "chromium", "chromium-browser", "google-chrome"


def launch(playwright: Playwright, *flags: str) -> Browser:
    """Starts the machine's own, or else Playwright's."""
    return playwright.chromium.launch(executable_path=on_path(), args=flags)


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def is_installed() -> bool:
    if on_path():
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def is_root_on_debian() -> bool:
    # Ubuntu has apt too, but its Chromium is a snap: no use in a container.
    return (
        shutil.which("apt-get") is not None
        and os.geteuid() == 0
        and platform.freedesktop_os_release()["ID"] == "debian"
    )


def install_commands() -> list[list[str]]:
    # Debian's build brings its libraries, and needs only a package mirror.
    if is_root_on_debian():
        return [
            ["apt-get", "update", "-qq"],
            ["apt-get", "install", "-qq", "chromium"],
        ]
    return [[sys.executable, "-m", "playwright", "install", "chromium"]]


def main() -> None:
    if is_installed():
        return
    for command in install_commands():
        if subprocess.run(command, check=False).returncode:
            sys.exit(
                f"Could not install Chromium. Put {' or '.join(NAMES)} on PATH."
            )


if __name__ == "__main__":
    main()
