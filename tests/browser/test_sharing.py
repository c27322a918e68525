"""A figure on somebody else's page, and on a projector."""

import pytest
from playwright.sync_api import expect

from support.axe import violations
from tools.hosting import serving


def test_a_copied_snippet_shows_the_figure_on_another_site(reader, tmp_path):
    figure = reader.open("2020/11/").figure("rule-sala")
    caption = figure.locator("figcaption").inner_text()
    snippet = reader.copied(figure.get_by_label("Insertar esta figura"))
    (tmp_path / "index.html").write_text(f"<meta charset=utf-8>{snippet}")
    page = reader.new_tab().page
    with serving(tmp_path) as notes:
        page.goto(notes)
    embedded = page.frame_locator("iframe")
    expect(embedded.locator("figcaption")).to_have_text(caption)
    before = embedded.locator(".why").inner_text()
    embedded.locator("canvas").click(position={"x": 300, "y": 60})
    expect(embedded.locator(".why")).not_to_have_text(before)
    frame = page.frames[1]
    assert frame.evaluate("document.body.scrollHeight <= innerHeight")
    assert not violations(frame)
    with page.expect_popup() as opened:
        embedded.get_by_role("link", name="La sala de espera").click()
    expect(opened.value.locator("#figura-rule-sala")).to_be_in_viewport()


def test_an_embedded_figures_link_opens_the_article(reader):
    page = reader.open("2020/11/figura-rule-sala.html").page
    link = reader.copied(page.get_by_label("Enlace a esta figura"))
    assert link.startswith(f"{reader.address}2020/11/#enlace=1")


@pytest.fixture
def projector(new_reader):
    reader = new_reader(viewport={"width": 1920, "height": 1080})
    reader.open("2020/11/").solve(1)
    expect(reader.slider).to_be_visible()
    return reader


def test_a_projector_is_filled_and_its_labels_grow(projector):
    small = projector.caption.bounding_box()["height"]
    projector.button("Pantalla completa").click()
    assert projector.caption.bounding_box()["height"] > 1.7 * small
    box = projector.canvas.bounding_box()
    assert box["height"] > 600
    assert projector.canvas.evaluate("c => c.height") >= box["height"] - 2
    # A click lands on the cell that is under it.
    projector.page.mouse.click(box["x"] + box["width"] / 2 + 9, box["y"] + 20)
    expect(projector.why).not_to_be_empty()
    said = projector.why.inner_text()
    projector.press("Escape", "Escape")
    expect(projector.page.get_by_role("dialog")).to_be_hidden()
    width = projector.canvas.bounding_box()["width"]
    projector.canvas.click(position={"x": width / 2 + 4, "y": 10})
    expect(projector.why).to_have_text(said)


def test_a_clicker_steps_through_the_scene(projector):
    projector.button("Pantalla completa").click()
    last = projector.slider.get_attribute("max")
    for keys, step in [
        (["Home", "PageDown", "PageDown"], "2"),
        (["PageUp"], "1"),
        (["ArrowRight", "Space"], "3"),
        (["ArrowLeft"], "2"),
        (["End"], last),
    ]:
        projector.press(*keys)
        expect(projector.slider).to_have_value(step)
    projector.slider.press("Home")
    projector.press("PageDown", "ArrowRight")
    expect(projector.slider).to_have_value("2")
