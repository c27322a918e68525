"""From an opened page to its first answer, against stock Pyodide's boot."""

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
    ours, stock = map(sorted, zip(*rounds, strict=True))
    report.table(title, "Cold", "Best", "Median")
    for name, runs in (
        (f"Opening {SLUG} to its first answer", ours),
        ("A bare boot of stock Pyodide", stock),
    ):
        report.row(name, duration(runs[0]), duration(runs[ROUNDS // 2]))
    work = "Opened page to first answer, over stock Pyodide's boot"
    report.target(work, ours[0] / stock[0], OVER_STOCK, times)
    work = "The runtime and package, gzipped"
    report.target(work, runtime, RUNTIME_BYTES, weight)


def _seconds(browser, address, script=None):
    with pages.cold_page(browser) as page:
        if script:
            page.add_init_script(script)
        page.goto(address)
        return page.evaluate(FINISHED) / 1000


def _runtime_weight(browser, site, article):
    """All that the first answer downloads and the opened page had not."""
    with pages.cold_page(browser) as page:
        page.goto(article, wait_until="networkidle")
    before = site.sent.copy()
    _seconds(browser, article, SOLVE_AT_ONCE)
    site.sent.difference_update(before)
    return site.gzipped()
