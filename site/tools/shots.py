"""Screenshots of one article's figures and solver: `make shots DAY=2020/11`.

Each view's pictures are gathered in a few sheets. The solver runs on the
example, and on a real input if PASOAPASO_INPUTS has one, else a generated one.
"""

import os
import shutil
import sys
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from builder.articles import articles
from builder.cache import ASSETS
from builder.galleries import thumbnail
from builder.paths import CACHE
from pasoapaso import generate
from tools import chromium
from tools.hosting import build, serving

PATIENCE_MS = 300_000
THUMBNAIL = '<paso-thumbnail data-src="{}"></paso-thumbnail>'
SHEET_WIDTH = 1560
SHEET_HEIGHT = 1500


class View(NamedTuple):
    name: str
    width: int
    height: int
    theme: str


VIEWS = View("desktop", 1280, 900, "light"), View("phone", 360, 740, "dark")


def main(slug: str) -> None:
    folder = CACHE / "shots" / slug.replace("/", "-")
    shutil.rmtree(folder, ignore_errors=True)
    build(folder / "site", "--quiet", PASOAPASO_ONLY=slug)
    tile_source = thumbnail(articles()[slug])
    shutil.copytree(ASSETS, folder / "site" / "assets", dirs_exist_ok=True)
    with serving(folder / "site") as address, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page = browser.new_page(reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: print("PAGE ERROR:", error))
        page.goto(f"{address}{slug}/")
        # Or it would cover the foot of a scene that is taller than the screen.
        page.add_style_tag(content=".console { position: static }")
        pictures: dict[View, list[bytes]] = {view: [] for view in VIEWS}
        for view in VIEWS:
            switch_to(page, view)
            pictures[view] += figures(page)
        pictures[VIEWS[0]].append(tile(page, tile_source))
        scenes(page, full_size_input(slug), pictures)
        for view in VIEWS:
            save_sheets(browser, pictures[view], folder / view.name)
        prose = folder / "prose.txt"
        prose.write_text(page.locator("main").inner_text(), "utf-8")
        print(prose)


def switch_to(page: Page, view: View) -> None:
    page.set_viewport_size({"width": view.width, "height": view.height})
    page.emulate_media(color_scheme="dark" if view.theme == "dark" else "light")
    page.wait_for_timeout(200)


def full_size_input(slug: str) -> str:
    real = Path(os.environ.get("PASOAPASO_INPUTS", ""), slug, "real-1.txt")
    year, day = map(int, slug.split("/"))
    return real.read_text("utf-8") if real.exists() else generate(year, day)


def figures(page: Page) -> Iterator[bytes]:
    for figure in page.locator("figure.figure").all():
        figure.scroll_into_view_if_needed()
        figure.locator(".player").wait_for()
        yield picture(figure)


def tile(page: Page, source: str) -> bytes:
    """The day's thumbnail, as a calendar shows it."""
    switch_to(page, VIEWS[0])
    tiles = f'<ol class="tiles"><li><a href="#">{THUMBNAIL}</a></li></ol>'
    page.locator("main").evaluate(
        "(main, html) => main.insertAdjacentHTML('beforeend', html)",
        tiles.format(source),
    )
    page.locator(".tiles").scroll_into_view_if_needed()
    page.locator(".tiles canvas").wait_for()
    return picture(page.locator(".tiles li"))


def picture(element: Locator) -> bytes:
    for surface in element.locator(".panel-table .surface").all():
        if extra := surface.evaluate("e => e.scrollWidth - e.clientWidth"):
            caption = element.locator(".caption").inner_text()
            print(f"A table overflows by {extra} px: {caption}")
    element.page.wait_for_timeout(150)
    return element.screenshot()


def scenes(
    page: Page, full_size: str, pictures: dict[View, list[bytes]]
) -> None:
    """The middle of each part on the example; that and its end, full size."""
    player = page.locator(".viewer .player")
    for text, shares in (None, [0.5]), (full_size, [0.4, 1]):
        if text:
            page.locator("#entrada").fill(text)
        for card in page.locator(".part").all():
            card.locator("[name=resolver]").click()
            busy = page.locator("paso-solver .activity > span")
            expect(busy).to_be_empty(timeout=PATIENCE_MS)
            shown = card.locator("output, .timing").all_inner_texts()
            print(*shown, page.locator("paso-solver .alert").text_content())
            if not player.is_visible():
                continue
            for view in VIEWS:
                switch_to(page, view)
                for share in shares:
                    scrub(player, share)
                    pictures[view].append(picture(player))


def scrub(player: Locator, share: float) -> None:
    slider = player.locator("[type=range]")
    if slider.is_visible():
        slider.fill(str(round(int(slider.get_attribute("max") or 0) * share)))


def save_sheets(browser: Browser, pictures: list[bytes], stem: Path) -> None:
    sheet = browser.new_page(viewport={"width": SHEET_WIDTH, "height": 100})
    images = (b64encode(each).decode() for each in pictures)
    sheet.set_content(
        '<body style="margin:0; background:#888; display:flex; flex-wrap:wrap;'
        ' gap:10px; align-items:start">'
        + "".join(f'<img src="data:image/png;base64,{i}">' for i in images)
    )
    rows: dict[int, int] = dict(
        sheet.evaluate(
            "[...document.images].map(i => [i.y, i.y + i.height])"
            ".sort((a, b) => a[1] - b[1])"
        )
    )
    number = 0
    while rows:
        top, number = min(rows), number + 1
        fitting = [y for y in rows if y == top or rows[y] - top <= SHEET_HEIGHT]
        bottom = max(rows.pop(y) for y in fitting)
        path = f"{stem}-{number}.png"
        sheet.screenshot(
            path=path,
            full_page=True,
            clip={
                "x": 0,
                "y": top,
                "width": SHEET_WIDTH,
                "height": bottom - top,
            },
        )
        print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
