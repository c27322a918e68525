"""Figures on paper, in a saved picture, and on a small screen."""

from base64 import b64encode

from playwright.sync_api import expect

from support.reader import PIXELS

AS_CANVAS = """async png => {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas;
}"""
IS_UNCOVERED = """element => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every(y =>
    element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
# What is too wide for the box that holds it.
CROPPED = """() => [...document.querySelectorAll(".surface, pre")]
  .filter(box => box.scrollWidth > box.clientWidth + 1)
  .map(box => box.outerHTML.slice(0, 200))"""


def test_printing_in_dark_is_light_and_whole_with_no_controls(reader, host):
    host.faults[".bin"] = lambda *_: host.closing.wait()
    page = reader.open("2020/11/").page
    canvas = page.locator("figure canvas").last
    page.evaluate("document.fonts.ready")
    light = reader.pixels(canvas)
    ink = page.locator("h1").evaluate("e => getComputedStyle(e).color")
    page.get_by_role("button", name="tema claro").click()
    dark = reader.pixels(canvas)
    canvas.evaluate(f"""canvas => addEventListener("beforeprint", () => {{
      window.printed = ({PIXELS})(canvas);
    }})""")
    assert page.pdf().startswith(b"%PDF")
    assert page.evaluate("printed") == light != dark
    assert reader.pixels(canvas) == dark

    # Paper is narrower than the screen, and nothing is drawn again for it.
    page.evaluate("window.requestAnimationFrame = () => 0")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 560, "height": 900})
    expect(page.locator("h1")).to_have_css("color", ink)
    controls = page.locator("button, .button, select, input")
    expect(controls.locator("visible=true")).to_have_count(0)
    assert page.locator(".listing pre").evaluate("e => e.checkVisibility()")
    assert page.evaluate(CROPPED) == []


def test_a_saved_picture_has_its_legend(reader):
    page = reader.open("2020/11/").page
    figure = page.locator("figure", has=page.locator(".swatch")).first
    swatches = figure.locator(".swatch").evaluate_all(
        "all => all.map(swatch => getComputedStyle(swatch).backgroundColor)"
    )
    with page.expect_download() as download:
        figure.get_by_role("button", name="Guardar como PNG").click()
    png = b64encode(download.value.path().read_bytes()).decode()
    saved = page.evaluate_handle(AS_CANVAS, png).evaluate(PIXELS)
    drawn = reader.pixels(figure.locator("canvas").first)
    # The room opens with nobody seated: that colour is in the legend alone.
    (absent,) = (colour for colour in swatches if not drawn[colour])
    assert saved[absent] > 100


def test_a_cell_and_its_explanation_both_stay_in_sight(phone):
    figure = phone.open("2020/11/").figure("rule-sala")
    canvas, why = figure.locator("canvas"), figure.locator(".why")
    figure.get_by_role("application").press("Escape")
    # Its last row is just above the controls, which stick to the screen's foot.
    y = canvas.evaluate("""canvas => {
      const console = canvas.closest(".player").querySelector(".console");
      const foot = innerHeight - console.offsetHeight;
      scrollBy(0, canvas.getBoundingClientRect().bottom - foot);
      return foot - 12;
    }""")
    phone.page.touchscreen.tap(180, y)
    expect(why).not_to_be_empty()
    assert why.evaluate(IS_UNCOVERED)
    assert canvas.evaluate(IS_UNCOVERED)


def test_full_screen_shows_both_panels_on_a_phone(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    figure = phone.open("2020/11/").figure("part1-generated")
    expect(figure.locator(".panel")).to_have_count(2)
    figure.get_by_role("button", name="Pantalla completa").tap()
    for panel in figure.locator(".panel").all():
        assert panel.evaluate(IS_UNCOVERED)


def test_a_cancelled_race_says_so_and_keeps_the_focus(reader):
    # This one lasts many seconds. Most end before a key can be pressed.
    race = reader.open("2020/17/").page.locator("paso-compare")
    start = race.get_by_role("button", name="Compara los enfoques")
    start.click()
    expect(race.locator(".caption")).to_contain_text("Midiendo…")
    race.get_by_role("button", name="Cancelar").press("Enter")
    expect(race.locator(".caption")).to_contain_text("interrumpida")
    expect(race).not_to_contain_text("Midiendo")
    expect(start).to_be_focused()
