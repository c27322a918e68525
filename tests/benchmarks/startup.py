"""From an opened page to its first answer, against stock Pyodide's boot."""

from statistics import median

from benchmarks import pages
from benchmarks.report import duration, times, weight
from builder.runtime import PYODIDE

SLUG = "2020/11"
ROUNDS = 5
OVER_STOCK = 0.55
RUNTIME_BYTES = 7.3e6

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
        article = f"{site.address}{SLUG}/"
        runtime = _runtime_weight(browser, site, article)
        (site.folder / "pyodide").symlink_to(PYODIDE)
        (site.folder / "stock.html").write_text(STOCK_PAGE)
        rounds = [
            (
                _seconds(browser, article, SOLVE_AT_ONCE),
                _seconds(browser, f"{site.address}stock.html"),
            )
            for _ in range(ROUNDS)
        ]
        title = f"Start-up in Chromium {browser.version.split('.')[0]}"
    report.table(title, "Cold", "Best", "Median", "Best CPU time")
    names = f"Opening {SLUG} to its first answer", "Stock Pyodide's bare boot"
    best = []
    for name, runs in zip(names, zip(*rounds, strict=True), strict=True):
        wall, cpu = zip(*runs, strict=True)
        report.row(name, *map(duration, (min(wall), median(wall), min(cpu))))
        best.append(min(wall))
    work = "Opened page to first answer, over stock Pyodide's boot"
    report.target(work, best[0] / best[1], OVER_STOCK, times)
    work = "The runtime and package, gzipped"
    report.target(work, runtime, RUNTIME_BYTES, weight)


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


def _runtime_weight(browser, site, article):
    """All that the first answer downloads and the opened page had not."""
    with pages.cold_page(browser) as page:
        page.goto(article, wait_until="networkidle")
    before = site.sent.copy()
    _seconds(browser, article, SOLVE_AT_ONCE)
    site.sent.difference_update(before)
    return site.gzipped()
