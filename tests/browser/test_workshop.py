"""From a pasted program to the small input that breaks it."""

import pytest
from playwright.sync_api import expect

from pasoapaso import generate, solve
from support.axe import violations
from support.workshop import FORGETFUL, MINE, RIGHT, Workshop

ANSWERS = {part: solve(2020, 10, part, MINE) for part in (1, 2)}
CARD = "Olvidar el enchufe o el aparato"


@pytest.fixture
def workshop(reader):
    return Workshop(reader)


@pytest.mark.essential
def test_a_wrong_program_gets_a_counterexample_to_follow(workshop, reader):
    workshop.give(MINE)
    workshop.test(FORGETFUL)
    expect(workshop.part(1)).to_contain_text("Falla con tu entrada")
    expect(workshop.part(2)).to_contain_text("Acierta con tu entrada")
    expect(workshop.report.locator(".pitfall")).to_contain_text(CARD)
    assert str(ANSWERS[1]) not in workshop.root.text_content()
    small = workshop.counterexample.text_content()
    assert len(small) < 30 and small.endswith("\n")
    ours, theirs = workshop.report.locator(".outcomes dd").all_text_contents()
    assert theirs != ours == str(solve(2020, 10, 1, small))

    workshop.button("Verla paso a paso").click()
    expect(reader.output(1)).to_have_text(ours)
    expect(reader.slider).to_be_in_viewport()
    expect(reader.input).to_have_value(small)
    reader.page.go_back()
    expect(workshop.counterexample).to_be_in_viewport()

    workshop.test(RIGHT)
    expect(workshop.part(1)).to_contain_text(str(ANSWERS[1]))
    expect(workshop.counterexample).to_have_count(0)
    reader.page.reload()
    expect(reader.input).to_have_value(MINE)


def test_an_answer_is_checked_without_being_shown(workshop, reader):
    workshop.guess(1, 5)
    box = workshop.root.locator("form").get_by_label("El texto de tu puzle")
    expect(box).to_be_focused()
    expect(workshop.guessed).to_be_empty()
    workshop.paste(box, MINE)
    workshop.guess(1, ANSWERS[1] + 1)
    expect(workshop.guessed).to_contain_text("demasiado alta")
    assert str(ANSWERS[1]) not in workshop.root.text_content()
    workshop.guess(2, ANSWERS[2])
    expect(workshop.guessed).to_contain_text("correcta")
    reader.paste(generate(2020, 10, seed=8))
    expect(workshop.guessed).to_be_empty()


def test_the_articles_program_does_not_cost_them_theirs(workshop, reader):
    workshop.write("print('el mío')")
    reader.page.get_by_role("button", name="Abrir en el taller").click()
    expect(workshop.editor).to_contain_text("Los adaptadores")
    reader.press("ControlOrMeta+Z")
    expect(workshop.editor).to_have_text("print('el mío')")
    workshop.button("Usar el del artículo").click()
    expect(workshop.editor).to_contain_text("Los adaptadores")
    reader.page.keyboard.type("# retoque")
    reader.page.reload()
    expect(workshop.editor).to_contain_text("# retoque")
    workshop.button("Recuperar el mío").click()
    expect(workshop.editor).to_have_text("print('el mío')")


def test_reading_an_article_downloads_no_editor(reader, host):
    reader.open("2020/10/").page.locator("#taller").scroll_into_view_if_needed()
    reader.page.locator(".own-input p").first.wait_for()
    assert host.count("editor-") == host.count("library-") == 0
    reader.page.get_by_label("Tu programa").click()
    expect(reader.page.locator(".cm-content")).to_be_focused()
    reader.press("Tab", "x", "Escape", "Tab")
    assert reader.page.locator(".cm-line").text_content() == "    x"
    expect(reader.page.get_by_role("button", name="un .py")).to_be_focused()


def test_tabs_agree_and_a_stray_paste_loses_nothing(workshop, reader):
    other = Workshop(reader.new_tab())
    other.write("print('desde la otra')")
    expect(workshop.editor).to_have_text("print('desde la otra')")
    workshop.write(MINE)
    workshop.press("Probar mi programa")
    reader.page.reload()
    workshop.button("Recuperar el mío").click()
    expect(workshop.editor).to_have_text("print('desde la otra')")
    workshop.button("Borrar el guardado").click()
    expect(other.editor).not_to_contain_text("print")
    assert not reader.page.evaluate("Object.keys(localStorage)")


def test_a_file_runs_on_their_input_as_they_have_it(workshop, reader):
    with reader.page.expect_file_chooser() as chooser:
        workshop.button("Abrir un .py").click()
    source = "print(repr(open('día10').read()), '<b>ñ</b>')\r\n"
    file = {"name": "a.py", "mimeType": "text/plain"}
    chooser.value.set_files(file | {"buffer": source.encode("utf-8-sig")})
    expect(workshop.editor).to_contain_text("día10")
    workshop.press("Ejecutar")
    expect(workshop.played).to_contain_text("Con un ejemplo nuestro")
    reader.paste("1\n4")
    reader.load_example("cajon")
    workshop.press("Ejecutar")
    expect(workshop.played.locator("pre")).to_have_text(r"'1\n4' <b>ñ</b>")


def test_with_no_input_we_hunt_with_ours(workshop):
    workshop.test(FORGETFUL)
    expect(workshop.part(1)).to_contain_text("una entrada nuestra")
    expect(workshop.counterexample).to_be_visible()


def test_an_input_pasted_in_the_source_is_theirs(workshop):
    reading = 'path.read_text("utf-8-sig").rstrip()'
    workshop.test(FORGETFUL.replace(reading, f'"""{MINE.strip()}"""'))
    expect(workshop.part(1)).to_contain_text("Falla con tu entrada")
    expect(workshop.counterexample).to_be_visible()


def test_a_right_program_is_not_blamed_for_a_tiny_input(workshop):
    workshop.give(MINE)
    workshop.test(RIGHT.replace("chain[-1]]", "chain[-1]] * (len(chain) > 9)"))
    workshop.press("Buscar más a fondo")
    expect(workshop.part(2)).to_contain_text("Acierta con nuestras")
    expect(workshop.report).to_contain_text("Una curiosidad")
    expect(workshop.counterexample).to_have_count(0)


def test_the_reader_corrects_which_value_is_the_answer(workshop):
    workshop.give(MINE)
    workshop.test(RIGHT + "    print('Adaptadores:', len(chain))\n")
    workshop.part(1).get_by_role("button", name="Corregir").click()
    choice = "102, en «Adaptadores: 102»"
    workshop.part(1).get_by_role("combobox").select_option(label=choice)
    expect(workshop.part(1)).to_have_attribute("data-verdict", "wrong")
    expect(workshop.part(1)).to_contain_text(choice)
    expect(workshop.part(2)).to_have_attribute("data-verdict", "right")


def test_a_counterexample_does_not_give_their_answer_away(workshop):
    workshop.give("1\n4\n")
    workshop.test(FORGETFUL)
    expect(workshop.counterexample).to_have_text("1\n4\n")
    ours = workshop.report.locator(".outcomes dd").first
    expect(ours).not_to_contain_text("2")
    workshop.button("Verla").click()
    expect(ours).to_have_text("2")


def test_a_wrong_number_names_its_mistake(workshop):
    workshop.give(MINE)
    workshop.run(FORGETFUL)
    workshop.guess(1, workshop.played.locator("pre").text_content().split()[2])
    expect(workshop.guessed).to_contain_text("demasiado baja")
    expect(workshop.guessed).to_contain_text(CARD)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_result_fits_a_phone_and_passes_axe(phone, theme):
    phone.page.emulate_media(color_scheme=theme)
    workshop = Workshop(phone)
    workshop.give(MINE)
    workshop.test(FORGETFUL + "    print('ancho' * 200)\n    [][0]\n")
    workshop.guess(1, 5)
    expect(workshop.counterexample).to_be_visible()
    assert phone.page.evaluate("document.body.scrollWidth") == 360
    assert not violations(phone.page)
