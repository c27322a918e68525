"""On a train: the host stops answering, and what was saved keeps working."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.cases import ROOT
from support.host import BASE_PATH, captive_portal
from support.workshop import FORGETFUL, MINE, Workshop
from tools.hosting import build, serving

pytestmark = pytest.mark.breaks_things

NOT_SOURCE = ".*", "node_modules", "__pycache__", "dist", "tests"
SAVED = """async () => {
  const names = await caches.keys();
  const keys = names.map(async name => (await caches.open(name)).keys());
  return (await Promise.all(keys)).flat().map(({ url }) => url);
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (!registration.waiting) await new Promise(r => setTimeout(r, 50));
}"""

HAS_TAKEN_OVER = """async site => {
  const found = await navigator.serviceWorker.getRegistration(site);
  return !found.waiting && found.active.state === "activated";
}"""


@pytest.fixture
def reader(new_reader):
    return new_reader(service_workers="allow")


def wait_until_saved(reader, ending, is_saved=True):
    reader.until(
        f"""async ([ending, isSaved]) => isSaved ===
          (await ({SAVED})()).some(url => url.endsWith(ending))""",
        [ending, is_saved],
    )


def disconnect(reader, host):
    """The browser's own cache must not do the service worker's job."""
    host.is_down = True
    session = reader.page.context.new_cdp_session(reader.page)
    session.send("Network.clearBrowserCache")


def test_what_was_opened_and_used_works_offline(reader, host):
    page = reader.open("2020/11/").page
    wait_until_saved(reader, "2020/11/")
    assert host.count("wasm-") == 0
    Workshop(reader).run("print(1)")
    wait_until_saved(reader, "/workshop")
    disconnect(reader, host)

    reader.open("2020/11/index.html")
    for figure in reader.load_every_figure():
        for slider in figure.get_by_role("slider").all():
            slider.press("End")
            expect(figure).not_to_contain_text("descarg")
    assert reader.solve(1) == "27"
    workshop = Workshop(reader)
    workshop.give(MINE)
    workshop.test(FORGETFUL)
    expect(workshop.counterexample).to_be_visible()

    reader.open("2021/03/")
    expect(page.locator("h1")).to_have_text("Sin conexión")
    expect(page.get_by_role("link", name="La sala de espera")).to_be_visible()
    assert not violations(page)
    host.is_down = False
    page.reload()
    expect(page.locator(".kicker").first).to_contain_text("Día 3")


def test_a_year_is_saved_at_the_size_that_it_says(reader, host):
    page = reader.open("2021/").page
    keeper = page.locator("paso-year-keeper")
    expect(keeper).to_be_visible()
    said = int(re.search(r"ocupa (\d+)\sMB", keeper.text_content())[1])
    host.faults["2021-13-"] = captive_portal
    keeper.get_by_role("button", name="Guardar 2021").click()
    expect(keeper).to_contain_text("No se ha podido guardar")
    host.faults.clear()
    keeper.get_by_role("button", name="Guardar 2021").click()
    expect(keeper).to_contain_text("Guardado")
    assert not violations(page)
    taken = page.evaluate(f"""async () => {{
      let bytes = 0;
      for (const url of await ({SAVED})())
        bytes += (await (await caches.match(url)).blob()).size;
      return bytes / 1e6;
    }}""")
    assert abs(taken - said) < 1.2

    disconnect(reader, host)
    page.get_by_role("searchbox").fill("2021/13")
    page.locator(".results a").first.click()
    expect(page).to_have_url(re.compile("2021/13/$"))
    assert reader.solve(1).isdigit()
    reader.open("2021/")
    keeper.get_by_role("button", name="Borrar la copia").click()
    expect(keeper).to_contain_text("Borrado")
    assert not [url for url in page.evaluate(SAVED) if "wasm-" in url]


def test_a_release_arrives_whole_and_keeps_python(
    reader, host, built_site, tmp_path
):
    reader = reader.new_tab()  # It goes to a host of its own.
    old, new, live = built_site, tmp_path / "new", tmp_path / "live"
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(*NOT_SOURCE))
    for name in ".cache", "site/node_modules":
        (source / name).symlink_to(ROOT / name)
    for name, before, after in [
        ("site/styles/theme.css", "--radius: 0.6rem", "--radius: 1px"),
        ("pysrc/pasoapaso/y2020/day11/puzzle.toml", "La sala de", "Salón de"),
    ]:
        text = (source / name).read_text("utf-8")
        (source / name).write_text(text.replace(before, after, 1), "utf-8")
    build(new / BASE_PATH, "--quiet", "-f", str(source / "mkdocs.yml"))
    live.symlink_to(old)
    with serving(live, host.handler) as address:
        reader.address = address + BASE_PATH
        page = reader.open("2020/11/").page
        reader.solve(1)
        wait_until_saved(reader, "/solver")
        (styles,) = (url for url in page.evaluate(SAVED) if ".css" in url)
        downloads = host.count("wasm-")

        live.unlink()
        live.symlink_to(new)
        reader.open("")
        page.evaluate(UPDATE)
        # Outside the site, so that no page holds the old release.
        page.goto(address)
        reader.until(HAS_TAKEN_OVER, reader.address)
        disconnect(reader, host)
        reader.open("2020/11/")
        expect(page.locator("h1")).to_have_text("Salón de espera")
        expect(page.locator("figure").first).to_have_css("border-radius", "1px")
        assert reader.solve(1) == "27"
        assert host.count("wasm-") == downloads
        wait_until_saved(reader, styles, is_saved=False)


def test_it_can_be_installed(reader):
    page = reader.open("2020/11/").page
    session = page.context.new_cdp_session(page)
    found = session.send("Page.getAppManifest")
    assert not found["errors"]
    assert found["manifest"]["startUrl"] == reader.address
    for icon in json.loads(found["data"])["icons"]:
        png = page.request.get(reader.address + icon["src"]).body()
        assert icon["sizes"].startswith(str(int.from_bytes(png[16:20])))


def test_without_service_workers_nothing_is_offered(new_reader):
    reader = new_reader()
    reader.page.add_init_script("delete Navigator.prototype.serviceWorker")
    page = reader.open("2020/").page
    expect(page.locator("paso-year-keeper")).to_be_hidden()
    assert reader.open("2020/11/").solve(1) == "27"
