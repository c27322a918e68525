"""A reader takes the state and the figures away, to check their program."""

from random import Random
from string import ascii_lowercase

from playwright.sync_api import expect

from pasoapaso import generate

# It lets a page write to the clipboard only while the click is being handled.
AS_SAFARI = """
  const write = navigator.clipboard.write.bind(navigator.clipboard);
  navigator.clipboard.write = items =>
    window.event?.type === "click" ? write(items) : Promise.reject();
"""


def saved(reader, button):
    with reader.page.expect_download() as download:
        reader.button(button).click()
    return download.value


def test_copying_a_state_and_downloading_the_skipped_steps(reader):
    text = generate(2020, 5)
    bits = text.translate(str.maketrans("FBLR", "0101")).split()
    seats = [int(digits, 2) for digits in bits]
    reader.page.add_init_script(AS_SAFARI)
    reader.open("2020/05/").paste(text)
    reader.solve(1)
    reader.viewer.get_by_text("Compara con tu programa").click()
    expect(reader.button("Ver el momento 10")).to_be_visible()
    expect(reader.button("Copiar el estado")).to_be_hidden()
    expect(reader.button("Descargar las cifras (CSV)")).to_be_hidden()

    reader.solve(2)
    reader.button("Ver el momento 32").click()
    expect(reader.slider).to_have_value("2")
    _, *taken = reader.copied(reader.button("Copiar el estado")).split("\n")
    assert list(map(int, taken)) == sorted(seats[:32])
    picture = saved(reader, "Guardar como PNG")
    assert picture.suggested_filename == "paso-a-paso-2020-05-32.png"

    file = saved(reader, "Descargar las cifras (CSV)")
    _, *rows = file.path().read_text(encoding="utf-8").splitlines()
    assert [int(row.split(",")[1]) for row in rows] == [*range(len(seats) + 1)]
    assert file.suggested_filename.endswith(f"parte2-{len(rows)}-momentos.csv")
    expect(reader.viewer).to_contain_text(f"trae los {len(rows)} momentos.")


def test_a_link_too_long_says_so_and_leaves_the_clipboard_alone(reader):
    noise = "".join(Random(1).choices(ascii_lowercase, k=300_000))
    reader.open("2020/02/").input.fill(f"1-3 a: {noise}")
    reader.solve(1)
    reader.page.evaluate("navigator.clipboard.writeText('antes')")
    reader.page.get_by_label("Incluir mi entrada").check()
    reader.button("Copiar enlace").click()
    expect(reader.viewer).to_contain_text(
        "demasiado grande para ir en un enlace"
    )
    assert reader.page.evaluate("navigator.clipboard.readText()") == "antes"
