"""What a reader does on a page, by the names that they see."""

import os
from collections import Counter

from playwright.sync_api import expect

PIXELS = """canvas => {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const counts = {};
  for (let at = 0; at < data.length; at += 4) {
    const colour = `rgb(${data[at]}, ${data[at + 1]}, ${data[at + 2]})`;
    if (data[at + 3] === 255) counts[colour] = (counts[colour] ?? 0) + 1;
  }
  return counts;
}"""
ROLE_COLOUR = """role => {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = `var(--role-${role})`;
  return getComputedStyle(probe).color;
}"""

SAYS_COPIED = """[...document.querySelectorAll(".copier")]
  .some(status => /copiad/i.test(status.textContent))"""
# Only there to turn a hang into a failure.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 120_000))
POLL_MS = 50


class Reader:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.solver = page.locator("paso-solver")
        self.input = page.get_by_label("Tu entrada", exact=True)
        self.slider = page.get_by_role("slider", name="Paso", exact=True)
        self.alert = self.solver.get_by_role("alert")
        self.origin = self.solver.locator(".origin")
        self.viewer = page.locator(".viewer")
        self.caption = self.viewer.locator(".caption")
        self.why = self.viewer.locator(".why")
        self.canvas = self.viewer.locator("canvas").first

    def open(self, path):
        self.page.goto(self.address + path)
        return self

    def new_tab(self):
        return Reader(self.page.context.new_page(), self.address)

    def button(self, name):
        return self.solver.get_by_role("button", name=name, exact=True)

    def output(self, part):
        return self.page.locator(f'output[name="parte{part}"]')

    def card(self, part):
        return self.solver.get_by_role("group", name=f"Parte {part}")

    def param(self, part, name):
        return self.page.locator(f'[data-part="{part}"] input[name="{name}"]')

    def paste(self, text):
        """Clicks in the box and presses Ctrl+V, without selecting anything."""
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.input.click()
        self.page.keyboard.press("ControlOrMeta+V")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def load_example(self, name):
        self.page.get_by_label("Cargar un ejemplo").select_option(name)

    def open_file(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.button("Abrir archivo").click()
        file = {"name": "input", "mimeType": "text/plain", "buffer": content}
        chooser.value.set_files(file)

    def solve(self, part):
        self.button(f"Resolver parte {part}").click()
        self.wait()
        return self.output(part).text_content()

    def wait(self):
        expect(self.solver.locator(".activity > span")).to_be_empty()

    def until(self, script, arg=None):
        """Polls a promise's value: `wait_for_function` would try it once."""
        for _ in range(PATIENCE_MS // POLL_MS):
            if value := self.page.evaluate(script, arg):
                return value
            self.page.wait_for_timeout(POLL_MS)
        raise TimeoutError(f"{script} never held for {arg}")

    def go_to_end(self):
        self.slider.fill(self.slider.get_attribute("max"))

    def copied(self, button):
        self.page.evaluate("navigator.clipboard.writeText('')")
        button.click()
        self.page.wait_for_function(SAYS_COPIED)
        # The confirmation may be that of an earlier copy.
        return self.until("navigator.clipboard.readText()")

    def link(self):
        return self.copied(self.button("Copiar enlace"))

    def pixels(self, canvas=None):
        return Counter((canvas or self.canvas).evaluate(PIXELS))

    def painted(self, role, canvas=None):
        """How many of the canvas's pixels have the role's colour."""
        return self.pixels(canvas)[self.page.evaluate(ROLE_COLOUR, role)]

    def figure(self, name):
        figure = self.page.locator(f"#figura-{name}")
        figure.scroll_into_view_if_needed()
        figure.locator(".player").wait_for()
        figure.scroll_into_view_if_needed()
        return figure

    def load_every_figure(self):
        for figure in self.page.locator("figure.figure").all():
            figure.scroll_into_view_if_needed()
            figure.locator(".player").wait_for()
            yield figure
