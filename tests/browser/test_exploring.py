"""Figures, asking why, drawing, zooming, and finding one's bug."""

import struct

import pytest
from playwright.sync_api import expect

from pasoapaso import generate, solve
from support.cases import BY_DAY, first_example


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.essential
def test_figures_step_and_explain_without_python(reader, host):
    figure = reader.open("2020/11/").figure("rule-sala")
    why, canvas = figure.locator(".why"), figure.locator("canvas")
    expect(why).to_contain_text("8 con gente, y con 4 basta: se vaciará")
    assert reader.painted("bad", canvas)
    figure.get_by_role("button", name="Retroceder").click()
    expect(why).to_contain_text("ninguno con gente: alguien se sentará")
    assert not reader.painted("bad", canvas)
    for key in "ArrowLeft", "ArrowUp":
        figure.get_by_role("application").press(key)
    expect(why).to_contain_text("Linda con 3 asientos")
    figure.get_by_role("application").press("Escape")
    expect(why).to_be_empty()
    expect(figure.get_by_text("Toca una casilla")).to_be_visible()
    assert host.count("wasm-") == 0


def test_a_large_figure_asks_python_why(reader):
    figure = reader.open("2020/11/").figure("part1-generated")
    figure.locator("canvas").click()
    expect(figure.locator(".why")).to_contain_text("Está ")


def test_an_article_reads_without_javascript(new_reader):
    page = new_reader(java_script_enabled=False).open("2020/11/").page
    expect(page.locator("figcaption").first).to_contain_text("quedan 27")
    expect(page.locator("pre", has_text="def adjacent").first).to_be_visible()
    expect(page.get_by_role("button", name="Resolver parte 1")).to_be_hidden()


@pytest.mark.parametrize("slug", ["2020/11", "2020/17", "2021/14"])
def test_a_tapped_cell_of_the_scene_is_explained_and_marked(phone, slug):
    phone.open(f"{slug}/").solve(2)
    phone.go_to_end()
    phone.button("Retroceder").click()
    before = phone.pixels()
    phone.canvas.tap()
    expect(phone.why).not_to_be_empty()
    expect(phone.why).not_to_contain_text("Python")
    assert phone.pixels() != before


def test_drawing_changes_the_text_and_the_answer_follows(reader):
    reader.open("2020/11/").paste("LLLLL\nLLLLL\nLLLLL\n")
    reader.solve(1)
    reader.button("Dibujar").click()
    editor = reader.solver.locator(".editor")
    editor.get_by_label("Suelo").check()
    editor.locator("canvas").click()
    expect(reader.input).to_have_value("LLLLL\nLL.LL\nLLLLL\n")

    editor.get_by_label("Asiento ocupado").check()
    x, y = centre(editor.locator("canvas"))
    reader.page.mouse.move(x - 72, y - 36)
    reader.page.mouse.down()
    reader.page.mouse.move(x + 72, y - 36)
    reader.page.mouse.up()
    expect(reader.input).to_have_value("#####\nLL.LL\nLLLLL\n")

    for key in "ArrowDown", "ArrowDown", "Space":
        editor.get_by_role("application").press(key)
    drawn = "#####\nLL.LL\nLL#LL\n"
    expect(reader.input).to_have_value(drawn)
    expect(reader.output(1)).to_have_text(str(solve(2020, 11, 1, drawn)))


def test_drawing_keeps_the_section_above_the_grid(reader):
    table = generate(2021, 20).split()[0]
    reader.open("2021/20/").paste(f"{table}\n\n#..\n...\n...\n")
    reader.solve(1)
    reader.button("Dibujar").click()
    reader.solver.locator(".editor canvas").click()
    drawn = f"{table}\n\n#..\n.#.\n...\n"
    expect(reader.input).to_have_value(drawn)
    expect(reader.output(1)).to_have_text(str(solve(2021, 20, 1, drawn)))


def test_a_pitfall_loads_and_its_figures_and_state_can_be_compared(reader):
    reader.open("2020/11/")
    reader.page.get_by_role("button", name="se repite la cuenta").click()
    expect(reader.input).to_have_value("#####\nL#LL.\nLL#.L\n")
    expect(reader.input).to_be_in_viewport()
    reader.solve(1)
    reader.viewer.get_by_text("Compara con tu programa").click()
    occupied = reader.viewer.locator(".stats td:last-child")
    expect(occupied).to_have_text(["7", "7", "8"])
    reader.button("Ver el momento 1").click()
    state = reader.copied(reader.button("Copiar el estado"))
    assert state == "#####\nLLLL.\nLL#.#"


def test_zoom_pan_full_screen_and_png(reader, tmp_path):
    reader.open("2020/11/").paste(generate(2020, 11))
    reader.solve(1)
    reader.slider.fill("20")
    fitted = reader.pixels()
    reader.button("Acercar").click()
    zoomed = reader.pixels()
    x, y = centre(reader.canvas)
    reader.page.mouse.move(x, y)
    reader.page.mouse.down()
    reader.page.mouse.move(x + 90, y + 90)
    reader.page.mouse.up()
    assert fitted != zoomed != reader.pixels()
    reader.page.keyboard.press("0")
    assert reader.pixels() == fitted

    height = reader.canvas.bounding_box()["height"]
    reader.button("Pantalla completa").click()
    assert reader.canvas.bounding_box()["height"] > 1.3 * height
    reader.page.keyboard.press("Escape")
    expect(reader.button("Pantalla completa")).to_be_focused()
    assert reader.canvas.bounding_box()["height"] == height

    with reader.page.expect_download() as download:
        reader.button("Guardar como PNG").click()
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">II", picture[16:24])[1] > 2 * height
    assert len(picture) > 20_000


def test_a_phone_pinches_a_sharp_canvas(phone):
    phone.open("2020/11/")
    assert phone.solve(1) == first_example(BY_DAY[2020, 11]).part1
    dense = phone.canvas.evaluate("c => c.width / c.clientWidth")
    assert dense == pytest.approx(3, rel=0.01)
    before, (x, y) = phone.pixels(), centre(phone.canvas)
    screen = phone.page.context.new_cdp_session(phone.page)
    for kind, gap in ("touchStart", 20), ("touchMove", 45), ("touchMove", 70):
        fingers = [
            {"x": x + side * gap, "y": y, "id": side + 1} for side in (-1, 1)
        ]
        touch = {"type": kind, "touchPoints": fingers}
        screen.send("Input.dispatchTouchEvent", touch)
    expect(phone.viewer.locator(".zoomed")).to_have_count(1)
    assert phone.pixels() != before
