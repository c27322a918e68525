"""What a reader does in the workshop, by the names that they see."""

from playwright.sync_api import expect

from pasoapaso import generate
from pasoapaso.catalog import find

MINE = generate(2020, 10, seed=7)
RIGHT = find(2020, 10).program
FORGETFUL = RIGHT.replace("in pairwise(chain)", "in pairwise(chain[:-1])")


class Workshop:
    def __init__(self, reader, slug="2020/10"):
        self.reader, self.page = reader.open(f"{slug}/#taller"), reader.page
        self.root = self.page.locator("#taller")
        self.editor = self.root.get_by_label("Tu programa")
        self.bench = self.root.locator(".bench").first
        self.alert = self.bench.get_by_role("alert")
        self.report = self.root.locator(".report")
        self.played = self.root.locator(".played")
        self.guessed = self.root.locator(".guessed")
        self.counterexample = self.page.locator('output[name="contraejemplo"]')
        self.root.locator(".cm-editor").wait_for()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def part(self, part):
        return self.report.locator(".judged").nth(part - 1)

    def paste(self, field, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        field.click()
        self.reader.press("ControlOrMeta+A", "ControlOrMeta+V")

    def write(self, source):
        self.paste(self.editor, source)

    def give(self, text):
        self.bench.locator(".own-input .link").click()
        self.paste(self.bench.get_by_label("El texto de tu puzle"), text)

    def press(self, name):
        self.button(name).click()
        self.wait()

    def test(self, source):
        self.write(source)
        self.press("Probar mi programa")

    def run(self, source):
        self.write(source)
        self.press("Ejecutar")

    def guess(self, part, typed):
        self.root.get_by_label("Parte que compruebas").select_option(str(part))
        self.root.get_by_label("Comprueba tu respuesta").fill(str(typed))
        self.press("Comprobar")

    def wait(self):
        expect(self.root.locator("progress:visible")).to_have_count(0)
