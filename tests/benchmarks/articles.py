"""Each article in Chromium: its weight, and how smooth its solver is."""

import json
from typing import NamedTuple

from playwright.sync_api import Error, expect

from benchmarks import pages
from benchmarks.inputs import inputs
from benchmarks.report import duration, weight
from builder.paths import DOCS

SCRUBBED_FRAMES = 60
SCRUB = """async (slider, frames) => {
  const last = Number(slider.max);
  for (let frame = 1; frame <= frames; frame++) {
    // Forwards through the scene, and never twice running on one step.
    slider.value = (frame * Math.ceil(last / frames)) % (last + 1);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
}"""


class Figures(NamedTuple):
    opened: int
    scrolled: int
    longest_task: float
    frame: float
    worst_frame: float


TARGETS = {
    "opened": ("Heaviest article on opening", 200e3, weight),
    "scrolled": ("Heaviest article with every figure", 200e3, weight),
    "longest_task": ("Longest main-thread task in a solve", 0.05, duration),
    "frame": ("Slowest scene to scrub, per frame", 1 / 60, duration),
}


def articles(puzzles, report):
    report.table(
        "Articles in Chromium",
        *("Day", "On opening", "With every figure", "Longest task in a solve"),
        *("Scrubbing, per frame", "Scrubbing, longest task"),
    )
    days = {}
    with pages.browser() as browser:
        for puzzle in puzzles:
            if not (DOCS / f"{puzzle.slug}.md").exists():
                continue
            try:
                day = days[puzzle.slug] = _measure(browser, puzzle)
            except (Error, AssertionError) as error:
                reason = str(error).splitlines()[0]
                report.remark(f"{puzzle.slug} in Chromium: {reason}", True)
                continue
            spans = (duration(span) if span else "" for span in day[2:])
            report.row(puzzle.slug, *map(weight, day[:2]), *spans)
    for field, (work, limit, unit) in TARGETS.items() if days else ():
        figure, slug = max((getattr(days[slug], field), slug) for slug in days)
        report.target(f"{work} ({slug})", figure or None, limit, unit)


def _measure(browser, puzzle):
    with pages.site_of(puzzle.slug) as site, pages.cold_page(browser) as page:
        page.goto(f"{site.address}{puzzle.slug}/", wait_until="networkidle")
        page.evaluate("document.fonts.ready")
        opened = site.gzipped()
        for figure in page.locator("figure.figure").all():
            figure.scroll_into_view_if_needed()
            figure.locator(".player").first.wait_for()
        scrolled = site.gzipped()
        page.locator("#entrada").fill(inputs(puzzle)[0].text)
        parts = [
            _solve_and_scrub(browser, page, part)
            for part in puzzle.parts
            if part not in puzzle.long_parts
        ]
    worst = map(max, zip((0, 0, 0), *parts, strict=True))
    return Figures(opened, scrolled, *worst)


def _solve_and_scrub(browser, page, part):
    card = page.locator(f".part[data-part='{part}']")

    def solve():
        card.locator("[name=resolver]").click()
        patience = {"timeout": pages.PATIENCE_MS}
        expect(page.locator("paso-solver .activity > span")).to_be_empty(
            **patience
        )
        expect(card.locator("output")).not_to_be_empty()
        # The scene's first painting belongs to the solve.
        page.wait_for_timeout(200)

    longest = max(_tasks(browser, page, solve))
    slider = page.locator(".viewer .player [type=range]")
    if not slider.is_visible():
        return longest, 0, 0
    slider.scroll_into_view_if_needed()
    tasks = _tasks(
        browser, page, lambda: slider.evaluate(SCRUB, SCRUBBED_FRAMES)
    )
    return longest, sum(tasks) / SCRUBBED_FRAMES, max(tasks)


def _tasks(browser, page, action):
    """The CPU seconds of each task that the page's main thread runs."""
    categories = ["-*", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    try:
        action()
    finally:
        events = json.loads(browser.stop_tracing())["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name"
        and event["args"]["name"] == "CrRendererMain"
    }
    return [
        event.get("tdur", 0) / 1e6
        for event in events
        if event["name"] == "RunTask"
        and (event["pid"], event["tid"]) in main_threads
    ]
