"""A reader takes the day's program from the foot of its article."""

from pasoapaso import generate, solve
from support import programs
from support.cases import BY_DAY


def test_the_program_is_copied_and_downloaded_and_runs(phone, host, tmp_path):
    page = phone.open("2020/11/").page
    copy = page.get_by_role("button", name="Copiar el programa")
    program = phone.copied(copy)
    assert program.strip() == BY_DAY[2020, 11].program.strip()
    with page.expect_download() as download:
        page.get_by_role("link", name="Descargar programa.py").tap()
    assert download.value.suggested_filename == "programa.py"
    downloaded = download.value.path().read_text("utf-8")

    text = generate(2020, 11, size=12)
    answers = {part: solve(2020, 11, part, text) for part in (1, 2)}
    for source in program, downloaded:
        output = programs.run(tmp_path, source, text, "entrada.txt")
        assert output == programs.printed(answers)

    page.get_by_text("La solución completa").tap()
    assert page.evaluate("document.body.scrollWidth") == 360
    page.get_by_role("link", name="otra versión").tap()
    page.wait_for_url("**/*.txt")
    assert "def parse" in page.locator("body").inner_text()
    assert host.count("wasm-") == 0
