"""From an opened page to its first answer, against stock Pyodide's boot."""

from statistics import median

from benchmarks import pages
from benchmarks.link import Throttled
from benchmarks.report import duration, times, weight
from builder.runtime import PYODIDE
from tools.hosting import serving

SLUG = "2020/11"
ROUNDS = 5
OVER_STOCK = 0.55
OVER_STOCK_THROTTLED = 1
FIRST_ANSWER_BYTES = 5.5e6

STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
window.finished = loadPyodide().then(() => performance.now());
</script>"""
SOLVE_AT_ONCE = """
window.finished = customElements.whenDefined("paso-solver").then(() =>
  new Promise((resolve) => {
    const output = document.querySelector(".part output");
    new MutationObserver(() => output.value && resolve(performance.now()))
      .observe(output, { childList: true });
    document.querySelector(".part [name=resolver]").click();
  }));
"""
FINISHED = f"""Promise.race([window.finished, new Promise((_, reject) =>
  setTimeout(() => reject(new Error("No answer")), {pages.PATIENCE_MS}))])"""


def startup(_puzzles, report):
    with pages.browser() as browser, pages.site_of(SLUG) as site:
        _seconds(browser, f"{site.address}{SLUG}/", SOLVE_AT_ONCE)
        downloaded = site.gzipped()
        (site.folder / "pyodide").symlink_to(PYODIDE)
        (site.folder / "stock.html").write_text(STOCK_PAGE)
        title = f"Start-up in Chromium {browser.version.split('.')[0]}"
        report.table(title, "Cold", "Best", "Median", "Best CPU time")
        near = _race(browser, site.address, "localhost", report)
        with serving(site.folder, Throttled) as address:
            far = _race(browser, address, "10 Mbit/s", report)
    work = "Opened page to first answer, over stock Pyodide's boot"
    report.target(work, near, OVER_STOCK, times)
    report.target("The same at 10 Mbit/s", far, OVER_STOCK_THROTTLED, times)
    work = "Downloaded from opening a day to its first answer, gzipped"
    report.target(work, downloaded, FIRST_ANSWER_BYTES, weight)


def _race(browser, address, link, report):
    """Our best time over stock Pyodide's, taking turns on that link."""
    rounds = [
        (
            _seconds(browser, f"{address}{SLUG}/", SOLVE_AT_ONCE),
            _seconds(browser, f"{address}stock.html"),
        )
        for _ in range(ROUNDS)
    ]
    names = f"Opening {SLUG} to its first answer", "Stock Pyodide's bare boot"
    best = []
    for name, runs in zip(names, zip(*rounds, strict=True), strict=True):
        wall, cpu = zip(*runs, strict=True)
        seconds = min(wall), median(wall), min(cpu)
        report.row(f"{name}, {link}", *map(duration, seconds))
        best.append(min(wall))
    return best[0] / best[1]


def _seconds(browser, address, script=None):
    """On the wall clock, and on the processor: far apart on a busy machine."""
    with pages.cold_page(browser) as page:
        if script:
            page.add_init_script(script)
        before = _cpu_by_process(browser)
        page.goto(address)
        wall = page.evaluate(FINISHED) / 1000
        after = _cpu_by_process(browser)
    return wall, sum(after[each] - before.get(each, 0) for each in after)


def _cpu_by_process(browser):
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return {process["id"]: process["cpuTime"] for process in processes}
