"""The reader's main flow, once, in Firefox: `make test-firefox`.

Playwright cannot drive a stock Firefox, so this is a Selenium script, which
pytest does not collect.
"""

import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.webdriver import (
    ActionChains,
    Firefox,
    FirefoxOptions,
    FirefoxService,
    Keys,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from builder.paths import CACHE
from pasoapaso import generate, solve
from tools.hosting import build, serving

YEAR, DAY, SLUG = 2020, 11, "2020/11"
STEP = 5
PATIENCE_SECONDS = 180
SCREENSHOT = CACHE / "firefox.png"
SHORTCUT = Keys.COMMAND if sys.platform == "darwin" else Keys.CONTROL
TOP = """
return document.querySelector("#figura-rule-sala").getBoundingClientRect().top;
"""
COLOURS = """
const canvas = document.querySelector(".viewer canvas");
if (!canvas?.width) return 0;
const { data } = canvas.getContext("2d")
  .getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size;
"""


def main(geckodriver):
    text = generate(YEAR, DAY)
    answers = {part: str(solve(YEAR, DAY, part, text)) for part in (1, 2)}
    with TemporaryDirectory() as folder:
        build(Path(folder), "--quiet", PASOAPASO_ONLY=SLUG)
        with serving(Path(folder)) as address:
            with firefox(geckodriver) as sender:
                link = solve_and_share(sender, address, text, answers)
            # Another profile, so that the input can only come from the link.
            with firefox(geckodriver) as receiver:
                reopen(receiver, link, text, answers[2])
    print(f"All well. The last screen is in {SCREENSHOT}")


def solve_and_share(driver, address, text, answers):
    driver.get(f"{address}{SLUG}/")
    paste(driver, text)
    check("the pasted input", value(driver, "#entrada"), text)
    for part, answer in answers.items():
        click(driver, f"[data-part='{part}'] [name=resolver]")
        check(f"part {part}", answer_of(driver, part), answer)
        await_painting(driver, part)
    slider = find(driver, ".viewer [type=range]")
    slider.send_keys(Keys.HOME, *[Keys.ARROW_RIGHT] * STEP)
    click(driver, ".sharing [type=checkbox]")
    click(driver, ".sharing button")
    wait(driver, "the link", lambda: "Enlace copiado" in viewer_text(driver))
    link = clipboard(driver)
    check("the link's page", link.partition("#")[0], f"{address}{SLUG}/")
    leave_and_return(driver, address, answers[2])
    return link


def leave_and_return(driver, address, answer):
    click(driver, ".hint summary")
    click(driver, "#figura-rule-sala [aria-label='Pantalla completa']")
    driver.back()
    dialog = find(driver, "#figura-rule-sala dialog")
    wait(driver, "leaving full screen", lambda: not dialog.is_displayed())
    top = driver.execute_script(TOP)
    driver.get(f"{address}404.html")
    driver.back()
    wait(driver, "the place", lambda: abs(driver.execute_script(TOP) - top) < 2)
    check("the open hint", find(driver, ".hint").get_property("open"), True)
    check("the answer after Back", answer_of(driver, 2), answer)


def reopen(driver, link, text, answer):
    driver.get(link)
    check("the link's answer", answer_of(driver, 2), answer)
    await_painting(driver, 2)
    check("the link's input", value(driver, "#entrada"), text)
    check("the link's step", value(driver, ".viewer [type=range]"), str(STEP))


@contextmanager
def firefox(geckodriver):
    """A new profile. Fails if a page throws."""
    options = FirefoxOptions()
    options.add_argument("-headless")
    options.enable_bidi = True
    if binary := shutil.which("firefox-esr") or shutil.which("firefox"):
        options.binary_location = binary
    errors = []
    with Firefox(options, FirefoxService(geckodriver)) as driver:
        print("Firefox", driver.capabilities["browserVersion"])
        driver.set_window_size(1280, 1000)
        driver.script.add_javascript_error_handler(errors.append)
        try:
            yield driver
        finally:
            driver.save_screenshot(SCREENSHOT)
    check("uncaught errors", [error.text for error in errors], [])


def paste(driver, text):
    """Through the clipboard, as a reader does."""
    with scratch_field(driver, text):
        press(driver, "a", "c")
    click(driver, "#entrada")
    press(driver, "v")


def clipboard(driver):
    with scratch_field(driver, "") as field:
        press(driver, "v")
        return field.get_property("value")


@contextmanager
def scratch_field(driver, text):
    field = driver.execute_script(
        """const field = document.createElement("textarea");
        document.body.append(field);
        field.value = arguments[0];
        field.focus();
        return field;""",
        text,
    )
    yield field
    driver.execute_script("arguments[0].remove()", field)


def press(driver, *letters):
    keys = ActionChains(driver).key_down(SHORTCUT)
    keys.send_keys(*letters).key_up(SHORTCUT).perform()


def answer_of(driver, part):
    output = f"[name=parte{part}]"
    return wait(driver, f"part {part}", lambda: value(driver, output))


def await_painting(driver, part):
    def is_painted():
        is_shown = f"parte {part}, paso" in viewer_text(driver).lower()
        return is_shown and driver.execute_script(COLOURS) > 1

    wait(driver, f"the canvas of part {part}", is_painted)
    print(f"ok: the canvas of part {part}")


def viewer_text(driver):
    return find(driver, ".viewer").text


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def value(driver, selector):
    return find(driver, selector).get_property("value")


def click(driver, selector):
    element = find(driver, selector)
    centre = "{ block: 'center', behavior: 'instant' }"
    driver.execute_script(f"arguments[0].scrollIntoView({centre})", element)
    element.click()


def wait(driver, what, condition):
    patience = WebDriverWait(driver, PATIENCE_SECONDS)
    return patience.until(lambda _: condition(), f"Gave up on {what}.")


def check(what, found, expected):
    assert found == expected, f"{what}: {found!r}, not {expected!r}"
    print(f"ok: {what}")


if __name__ == "__main__":
    main(*sys.argv[1:])
