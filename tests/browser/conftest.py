import pytest
from playwright.sync_api import expect, sync_playwright

from support.host import BASE_PATH, Host
from support.lag import LAG_MS, LAGGING
from support.reader import PATIENCE_MS, Reader
from tools import chromium
from tools.hosting import serving

expect.set_options(timeout=PATIENCE_MS)
# A test's Python lives for seconds: optimising it costs more than it saves.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=1000000000"


def pytest_itemcollected(item):
    """Most tests here boot a Python of their own, which takes seconds."""
    if not item.get_closest_marker("essential"):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, OPTIMISE_LATE)


@pytest.fixture
def host(built_site):
    host = Host()
    with serving(built_site, host.handler) as address:
        host.address = address + BASE_PATH
        yield host
        host.closing.set()


@pytest.fixture
def new_reader(browser, host, request):
    """Opens fresh profiles, and holds each to what every page promises."""
    contexts, complaints = [], []

    def watch_request(sent):
        is_ours = sent.url.removeprefix("blob:").startswith(
            host.address.removesuffix(BASE_PATH)
        )
        if not is_ours or sent.method != "GET" or "?" in sent.url:
            complaints.append(f"{sent.method} {sent.url}")

    def watch_console(message):
        is_expected = request.node.get_closest_marker("breaks_things")
        # On a plain text file, the browser asks the host for its icon.
        is_icon = message.location["url"].endswith("/favicon.ico")
        if message.type == "error" and not (is_expected or is_icon):
            complaints.append(message.text)

    def make(browser=browser, **options):
        usual = {
            "permissions": ["clipboard-read", "clipboard-write"],
            "reduced_motion": "reduce",
            # It would answer in place of a host that is told to misbehave.
            "service_workers": "block",
            "viewport": {"width": 1280, "height": 900},
        }
        context = browser.new_context(**(usual | options))
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if LAG_MS:
            context.add_init_script(f"({LAGGING})({LAG_MS})")
        page = context.new_page()
        page.on("request", watch_request)
        page.on("console", watch_console)
        page.on("pageerror", lambda error: complaints.append(error.stack))
        return Reader(page, host.address)

    yield make
    for context in contexts:
        context.close()
    assert not complaints


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture
def phone(new_reader):
    return new_reader(
        viewport={"width": 360, "height": 740},
        device_scale_factor=3,
        has_touch=True,
        is_mobile=True,
    )
