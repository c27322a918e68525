"""Paste, solve and watch."""

import re

import pytest
from playwright.sync_api import expect

from pasoapaso import generate, solve
from pasoapaso.limits import MAX_CHARACTERS
from support.cases import BY_DAY, first_example, full_size

ROOM = first_example(BY_DAY[2020, 11])


@pytest.mark.parametrize(("year", "day"), [(2020, 11), (2020, 17), (2021, 14)])
def test_a_pasted_input_gets_both_answers_and_a_moving_canvas(
    reader, year, day
):
    text = full_size(BY_DAY[year, day])
    reader.open(f"{year}/{day}/").paste(text)
    for part in 1, 2:
        assert reader.solve(part) == str(solve(year, day, part, text))
        reader.go_to_end()
        last, caption = reader.pixels(), reader.caption.text_content()
        assert len(last) > 1
        reader.button("Retroceder").click()
        expect(reader.caption).not_to_have_text(caption)
        # An early frame: 2021/14's proportions settle, so late ones look alike.
        reader.slider.fill(str(int(reader.slider.get_attribute("max")) // 5))
        assert reader.pixels() != last
    expect(reader.solver.locator(".timing").first).to_contain_text(
        re.compile("m?s")
    )
    copy = reader.button("Copiar la respuesta de la parte 2")
    assert reader.copied(copy) == reader.output(2).text_content()


def test_the_seats_settle_without_strobing(reader):
    reader.open("2020/11/").paste(generate(2020, 11, size=60))
    occupied = int(reader.solve(1))
    settled = []
    for step in range(8):
        reader.slider.fill(str(step))
        settled.append(reader.painted("strong"))
    assert settled == sorted(settled)
    reader.go_to_end()
    assert reader.painted("pending") == 0
    seats = reader.input.input_value().count("L")
    share = reader.painted("strong") / reader.painted("soft")
    assert share == pytest.approx(occupied / (seats - occupied), rel=0.02)


def test_python_loads_on_intent(reader, host):
    reader.open("2020/11/")
    assert list(reader.load_every_figure())
    assert host.count("wasm-") == 0
    host.faults["stdlib-"] = host.stall
    reader.input.focus()
    expect(reader.solver.get_by_role("progressbar")).to_be_visible()
    host.faults.clear()
    reader.button("Resolver parte 1").click()
    reader.button("Cancelar").click()
    host.closing.set()
    assert reader.solve(1) == ROOM.part1


def test_a_scene_plays_to_its_end_unless_motion_is_reduced(new_reader):
    still = new_reader().open("2020/11/")
    still.solve(1)
    expect(still.button("Reproducir")).to_be_visible()

    moving = new_reader(reduced_motion="no-preference").open("2020/11/")
    moving.solve(1)
    moving.canvas.scroll_into_view_if_needed()
    moving.button("Pausar").click()
    moving.viewer.get_by_label("Velocidad").select_option("4")
    moving.button("Reproducir").click()
    expect(moving.caption).to_contain_text("Ya nadie se mueve")
    expect(moving.button("Reproducir")).to_be_visible()


def test_bad_input_is_named_selected_and_left_as_it_was(reader):
    text = "\n  LLL\n  L<B>L\n  LLL\n"
    reader.open("2020/11/").paste(text)
    assert reader.solve(1) == ""
    expect(reader.alert).to_contain_text("Línea 3, columna 4")
    expect(reader.alert).to_contain_text("L<B>L")
    expect(reader.alert.locator("b")).to_have_count(0)
    assert reader.input.input_value() == text
    selected = (
        "area => area.value.slice(area.selectionStart, area.selectionEnd)"
    )
    assert reader.input.evaluate(selected) == "  L<B>L"

    reader.paste(BY_DAY[2020, 11].pitfalls["vaiven"].input)
    assert reader.solve(1) == ""
    expect(reader.alert).to_contain_text("no se calma")
    reader.go_to_end()
    expect(reader.caption).to_contain_text("para siempre")
    assert reader.solve(2) == "8"

    reader.paste(generate(2021, 14))
    reader.solve(1)
    reader.alert.get_by_role("link", name="2021/14").click()
    expect(reader.page).to_have_url(re.compile("2021/14/$"))


def test_inputs_come_from_the_generator_and_from_files(reader):
    reader.open("2020/11/").button("Generar").click()
    reader.wait()
    seed = int(reader.origin.inner_text().split()[-1])
    assert reader.input.input_value() == generate(2020, 11, seed)

    reader.open_file("LLL\r\n".encode("utf-16"))
    expect(reader.input).to_have_value("LLL\n")
    reader.open_file("LLL\r\nLLL\r\n".encode("utf-8-sig"))
    expect(reader.input).to_have_value("LLL\nLLL\n")
    assert reader.solve(1) == "4"

    reader.open_file(b"L" * (MAX_CHARACTERS + 1))
    expect(reader.alert).to_contain_text("demasiado grande")
    expect(reader.output(1)).to_be_empty()
    expect(reader.viewer).to_be_hidden()
    assert reader.solve(1) == ""
    reader.button("Recuperar la mía").click()
    expect(reader.input).to_have_value("LLL\nLLL\n")


def test_parameters_are_controls_that_own_up_to_differing(reader):
    reader.open("2020/11/").solve(1)
    note = reader.solver.get_by_text("Distinto del puzle").first
    expect(note).to_be_hidden()
    reader.param(1, "tolerance").fill("6")
    expect(note).to_be_visible()
    expect(reader.output(1)).to_be_empty()
    assert reader.solve(1) == str(solve(2020, 11, 1, ROOM.input, tolerance=6))
    reader.param(1, "tolerance").fill("99")
    assert reader.solve(1) == ""
    expect(reader.alert).to_contain_text("entre 1 y 9")
    reader.button("Restablecer").click()
    expect(reader.output(1)).to_have_text(ROOM.part1)


def test_a_small_text_is_offered_the_official_examples_values(phone):
    numbers = "1 2 3 4 5 6 7 100 8 9 10".replace(" ", "\n")
    offer = phone.card(1).get_by_role("button", name="Resolver como el ejemplo")
    phone.open("2020/09/").paste(numbers)
    assert phone.solve(1) == ""
    expect(phone.card(1)).to_contain_text("«Preámbulo» vale 5")
    offer.click()
    expect(phone.output(1)).to_have_text("100")
    expect(offer).to_be_hidden()
    whole = generate(2020, 9)
    phone.paste(whole)
    assert phone.solve(1) == str(solve(2020, 9, 1, whole))
    expect(offer).to_be_hidden()


def test_a_huge_answer_is_whole_and_fits_a_phone(phone):
    phone.open("2021/14/").param(2, "steps").fill("10000")
    text = phone.input.input_value()
    answer = str(solve(2021, 14, 2, text, steps=10_000))
    assert phone.solve(2) == answer
    expect(phone.solver).to_contain_text(f"{len(answer)} cifras")
    phone.go_to_end()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_ruinous_parameters_are_refused_with_the_reason(reader):
    reader.open("2020/17/").paste(generate(2020, 17))
    for name, limits in BY_DAY[2020, 17].params.items():
        reader.param(2, name).fill(str(limits.max))
    assert reader.solve(2) == ""
    expect(reader.alert).to_contain_text("límite")


def test_the_approaches_race_on_a_plot(reader):
    compare = reader.open("2021/14/").page.locator("paso-compare")
    compare.get_by_role("button", name="Compara los enfoques").click()
    expect(compare.locator(".caption")).to_contain_text("la misma respuesta")
    expect(compare.locator("tbody tr")).to_have_count(
        len(BY_DAY[2021, 14].approaches)
    )
    expect(compare.locator(".panel-plot svg")).to_contain_text("10 ms")
    expect(compare.locator("tbody tr").first).to_contain_text(
        re.compile("memoria|no cabe")
    )
