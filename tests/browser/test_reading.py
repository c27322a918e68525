"""Finding one's way through an article, and keeping count on the calendar."""

import re

from playwright.sync_api import expect

from pasoapaso import solve
from support.axe import violations
from support.workshop import FORGETFUL, MINE, RIGHT, Workshop


def test_no_hint_shares_a_screen_with_the_solution(reader, phone):
    for page in reader.open("2021/15/").page, phone.open("2021/15/").page:
        page.locator(".hint summary").last.click()
        hint = page.locator(".hint").last.bounding_box()
        gap = page.locator("#parte-1").bounding_box()["y"] - hint["y"]
        assert gap - hint["height"] >= page.viewport_size["height"]
        page.get_by_role("link", name="Ir a la solución").click()
        expect(page.locator("#parte-1")).to_be_in_viewport()


def test_a_phone_opens_on_a_picture_and_the_contents(phone):
    page = phone.open("2021/15/").page
    expect(page.locator(".opening canvas")).to_be_in_viewport(ratio=1)
    page.locator("summary", has_text="En esta página").tap()
    contents = page.get_by_role("navigation", name="En esta página")
    contents.get_by_role("link", name="Si tu código falla").tap()
    expect(page.locator("#si-tu-codigo-falla")).to_be_in_viewport()
    page.locator("#parte-2 a").tap()
    expect(page).to_have_url(re.compile("#parte-2$"))


def test_code_fits_a_phone_and_is_copied_as_it_is(phone):
    for path in "terminal/", "tecnicas/coste/", "2021/15/":
        page = phone.open(path).page
        dragged = "all => all.filter(e => e.scrollWidth > e.clientWidth).length"
        assert not page.locator("pre:has(.k)").evaluate_all(dragged), path
    copied = phone.copied(page.get_by_label("Copiar el código").first)
    assert "\ndef parse(" in copied and compile(copied, "", "exec")


def test_the_copy_button_covers_none_of_a_cards_input(reader, phone):
    covers = """samples => samples.map(sample => {
      const text = new Range();
      text.selectNodeContents(sample.querySelector("code"));
      const button = sample.querySelector("button").getBoundingClientRect();
      return text.getBoundingClientRect().right > button.left;
    })"""
    for page in reader.open("2023/07/").page, phone.open("2023/07/").page:
        assert set(page.locator(".pitfall .sample").evaluate_all(covers)) == {
            False
        }


def test_the_install_line_names_a_wheel_that_is_there(reader):
    page = reader.open("terminal/").page
    block = page.locator(".highlight", has_text="pip install")
    *order, address = reader.copied(block.get_by_role("button")).split()
    assert order == ["pip", "install"] and address.startswith(reader.address)
    assert page.request.get(address).body().startswith(b"PK")


def test_the_calendar_marks_what_the_reader_got_right(reader):
    calendar = reader.new_tab().open("2020/").page
    stars = calendar.locator(".calendar").get_by_role("img")
    reader.page.bring_to_front()
    workshop = Workshop(reader)
    workshop.give(MINE)
    workshop.test(RIGHT)  # The article's.
    workshop.guess(1, 5)
    expect(stars).to_have_count(0)
    workshop.test(FORGETFUL)
    expect(stars).to_have_attribute("aria-label", "Parte 2 acertada")
    workshop.guess(1, solve(2020, 10, 1, MINE))
    calendar.reload()
    tile = calendar.locator('.calendar a[href$="2020/10/"]')
    expect(tile.get_by_role("img")).to_have_count(2)
    assert not violations(calendar)
    calendar.on("dialog", lambda question: question.accept())
    calendar.get_by_role("button", name="Borrar mis estrellas").click()
    expect(stars).to_have_count(0)
