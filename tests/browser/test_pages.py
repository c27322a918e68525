"""Every kind of page: accessible, fit for a phone, and easy to find."""

import pytest
from playwright.sync_api import expect

from builder.techniques import techniques
from support.axe import violations

OTHER_PAGES = [
    "",
    "2020/",
    "tecnicas/",
    "tecnicas/bits/",
    "como-funciona/",
    "terminal/",
    "no/existe/",
]


@pytest.mark.breaks_things
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_plain_pages(new_reader, theme):
    reader = new_reader(color_scheme=theme)
    for path in OTHER_PAGES:
        assert not violations(reader.open(path).page), path
    reader.page.get_by_role("searchbox").fill("asientos")
    expect(reader.page.locator(".results a").first).to_be_visible()
    assert not violations(reader.page)
    reader.page.get_by_role("button", name="Años").click()
    assert not violations(reader.page)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("slug", ["2020/11", "2021/14"])
def test_axe_finds_nothing_on_an_article_in_use(new_reader, slug, theme):
    reader = new_reader(color_scheme=theme).open(f"{slug}/")
    assert list(reader.load_every_figure())
    reader.solve(1)
    if slug == "2020/11":
        reader.button("Dibujar").click()
    reader.solver.locator(".part input").last.fill("-1")
    reader.solve(2)
    reader.page.evaluate(
        "document.querySelectorAll('details').forEach(d => d.open = true)"
    )
    assert not violations(reader.page)
    reader.button("Pantalla completa").click()
    assert not violations(reader.page)


@pytest.mark.breaks_things
def test_the_plain_pages_fit_a_phone_and_load_no_python(phone, host):
    for path in OTHER_PAGES:
        width = phone.open(path).page.evaluate("document.body.scrollWidth")
        assert width == 360, path
    expect(phone.page.locator("h1")).to_have_text("Página no encontrada")
    assert host.count("wasm-") == 0


def test_the_keyboard_alone_solves_and_steps(reader):
    keyboard = reader.open("2020/11/").page.keyboard

    def tab_to(control):
        for _ in range(40):
            keyboard.press("Tab")
            if control.evaluate("e => e === document.activeElement"):
                return
        pytest.fail("Tab never reached it")

    tab_to(reader.button("Resolver parte 1"))
    keyboard.press("Enter")
    expect(reader.output(1)).to_have_text("27")
    tab_to(reader.slider)
    keyboard.press("ArrowRight")
    expect(reader.caption).to_contain_text("Ronda 1:")


def test_the_theme_switch_repaints_canvases_and_is_remembered(reader):
    canvas = reader.open("2020/11/").figure("rule-sala").locator("canvas")
    light = reader.pixels(canvas)
    reader.page.get_by_role("button", name="tema claro").click()
    assert reader.pixels(canvas) != light
    assert reader.painted("strong", canvas)
    reader.page.reload()
    expect(reader.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_calendar_draws_its_thumbnails(reader):
    tile = reader.open("2020/").page.get_by_role(
        "link", name="La sala de espera"
    )
    tile.scroll_into_view_if_needed()
    assert reader.painted("pending", tile.locator("canvas"))


def test_a_calendar_fetches_thumbnails_only_as_they_come_near(phone, host):
    page = phone.open("2020/").page
    page.locator(".tiles canvas").first.wait_for()
    page.wait_for_load_state("networkidle")
    at_first = host.count("assets/data/")
    assert at_first < 15
    page.locator(".tiles li").last.scroll_into_view_if_needed()
    page.locator(".tiles li").last.locator("canvas").wait_for()
    assert host.count("assets/data/") > at_first


def test_each_technique_draws_its_figures_with_no_python(phone, host):
    for technique in techniques().values():
        assert list(phone.open(technique.url).load_every_figure())
        assert phone.page.evaluate("document.body.scrollWidth") == 360
    assert host.count("wasm-") == 0
