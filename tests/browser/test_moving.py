"""Going to another page and coming back, with nothing moving under the eye."""

import re

import pytest
from playwright.sync_api import expect

from support.host import send
from tools import chromium

TOP = "element => Math.round(element.getBoundingClientRect().top)"
HEIGHTS = "figures => figures.map(figure => figure.offsetHeight)"
# Resolves once the scroll has reached the page and been left alone.
AT_REST = "new Promise(done => setTimeout(done, 300))"


@pytest.fixture(params=["reloaded", "kept"])
def traveller(request, new_reader, browser):
    """A reader whose browser reloads pages on Back, or keeps them alive."""
    if request.param == "reloaded":
        yield new_reader(), False
        return
    with browser.browser_type.launch(
        executable_path=chromium.on_path(),
        ignore_default_args=["--disable-back-forward-cache"],
    ) as keeping:
        yield new_reader(keeping), True


def travel(page, steps, slug):
    # Playwright's own Back waits for a load, which a kept page never has.
    page.evaluate(f"setTimeout(() => history.go({steps}))")
    page.wait_for_function(f"location.pathname.endsWith('{slug}/')")


def wait_until_at(page, selector, top):
    page.wait_for_function(
        "([selector, top]) => [...document.querySelectorAll(selector)]"
        f".slice(0, 1).some(found => Math.abs(({TOP})(found) - top) <= 1)",
        arg=[selector, top],
    )


def test_back_and_forward_return_to_the_same_place_and_hints(traveller):
    reader, is_kept = traveller
    page = reader.open("2020/11/").page
    page.evaluate("window.isTheSamePage = true")
    page.locator(".hint summary").nth(1).click()
    page.locator(".listing summary").click()
    # Its explanation goes, so a reloaded page is taller above the reader.
    reader.figure("rule-sala").get_by_role("application").press("Escape")
    onward = page.get_by_role("link", name="Siguiente")
    onward.scroll_into_view_if_needed()
    first = onward.evaluate(TOP)
    onward.click()
    expect(page).to_have_url(re.compile("2020/12/$"))
    page.locator(".hint summary").first.click()
    page.locator(".pitfall").first.scroll_into_view_if_needed()
    page.evaluate(AT_REST)
    second = page.locator(".pitfall").first.evaluate(TOP)
    page.get_by_role("button", name="tema claro").dispatch_event("click")

    opened = "[...document.querySelectorAll('.hint')].map(hint => hint.open)"
    travel(page, -1, "2020/11")
    wait_until_at(page, "[rel=next]", first)
    assert page.evaluate("'isTheSamePage' in window") == is_kept
    assert page.evaluate(opened)[:2] == [False, True]
    assert page.evaluate("document.documentElement.dataset.theme") == "dark"
    travel(page, 1, "2020/12")
    wait_until_at(page, ".pitfall", second)
    assert page.evaluate(opened)[:2] == [True, False]


def test_back_to_a_figure_s_link_returns_to_where_the_reader_left(reader):
    page = reader.open("2020/11/").page
    share = reader.figure("rule-sala").get_by_label("Enlace a esta figura")
    link = reader.copied(share)
    reader.open("")
    page.goto(link)
    expect(page.locator("#figura-rule-sala")).to_be_in_viewport()
    onward = page.get_by_role("link", name="Siguiente")
    onward.scroll_into_view_if_needed()
    top = onward.evaluate(TOP)
    onward.click()
    expect(page).to_have_url(re.compile("2020/12/$"))
    page.go_back(wait_until="networkidle")
    wait_until_at(page, "[rel=next]", top)


@pytest.mark.essential
def test_back_leaves_full_screen_and_then_the_article(phone):
    page = phone.open("2020/").open("2020/11/").page
    figure = phone.figure("rule-sala")
    expand = figure.get_by_role("button", name="Pantalla completa")
    expand.scroll_into_view_if_needed()
    top = figure.evaluate(TOP)
    expand.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert figure.evaluate(TOP) == top

    # Closed by its button, it leaves no step to go back through.
    expand.tap()
    with page.expect_event("framenavigated"):
        figure.get_by_role("button", name="Salir de la pantalla").tap()
    page.wait_for_function("!history.state?.isFullScreen")
    page.go_back()
    expect(page).to_have_url(re.compile("/2020/$"))


def test_a_second_tab_follows_the_theme(reader):
    canvas = reader.open("2020/11/").figure("rule-sala").locator("canvas")
    light = reader.pixels(canvas)
    other = reader.page.context.new_page()
    other.goto(reader.address)
    other.get_by_role("button", name="tema claro").click()
    expect(reader.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert reader.pixels(canvas) != light


@pytest.mark.parametrize("width", [340, 700, 1280])
def test_figures_have_their_size_before_they_download(new_reader, host, width):
    def late(request, content):
        host.closing.wait()
        send(request, content)

    host.faults[".bin"] = late
    reader = new_reader(viewport={"width": width, "height": 800})
    page = reader.open("2020/11/").page
    page.evaluate("document.fonts.ready.then(() => {})")
    figures = page.locator("figure.figure")
    before = figures.evaluate_all(HEIGHTS)
    figure = reader.figure("rule-sala")
    figure.get_by_role("button", name="Retroceder").click()
    expect(figure).to_contain_text("aún no se ha descargado")
    host.closing.set()
    expect(figure).to_contain_text("alguien se sentará")
    figure.get_by_role("button", name="Avanzar").click()
    assert list(reader.load_every_figure())
    page.wait_for_load_state("networkidle")
    assert figures.evaluate_all(HEIGHTS) == before


def test_tabbing_stops_at_every_figure_before_any_downloads(reader, host):
    host.faults[".bin"] = lambda *_: host.closing.wait()
    page = reader.open("2021/01/").page
    figures = page.locator("figure.figure").evaluate_all(
        "all => all.map(figure => figure.id)"
    )
    page.evaluate("""() => {
      window.stops = new Set();
      addEventListener("focusin", ({ target }) =>
        stops.add(target.closest("figure, footer")?.id));
    }""")
    page.locator(".hint summary").first.focus()
    for _ in range(150):
        page.keyboard.press("Tab")
        if page.evaluate("stops.has('')"):
            break
    assert figures
    assert page.evaluate("[...stops].filter(Boolean)") == figures
