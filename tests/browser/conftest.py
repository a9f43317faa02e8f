import shutil
from pathlib import Path
from zlib import crc32

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.browser.chromium import launch_thrifty
from tools.browser.hosting import hosted
from tools.browser.tab import Tab
from tools.project import SITE
from tools.site.command import is_stale

PATIENCE = 60_000  # only a failing test waits this long
PHONE = {"width": 390, "height": 844}
DEFAULTS = {"viewport": PHONE, "service_workers": "block", "has_touch": True}
FEWER_FRAMES = Path(__file__).with_name("fewer_frames.js")

# Games take their seeds from here. A window's name outlives a reload, so the sequence goes on.
SEEDED_DEALS = """{
  const unseeded = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array) || array.length > 1) return unseeded(array);
    array[0] = Math.imul(Number(window.name || %d), 1664525) + 1013904223;
    window.name = array[0];
    return array;
  };
}"""

expect.set_options(timeout=PATIENCE / 3)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


@pytest.fixture(scope="session")
def built():
    if is_stale():
        pytest.exit("_site/ is out of date: run python3 build.py first", returncode=1)


@pytest.fixture(scope="session")
def browser(built):
    with sync_playwright() as playwright:
        browser = launch_thrifty(playwright, "--host-resolver-rules=MAP arcade.test 127.0.0.1")
        yield browser
        browser.close()


@pytest.fixture
def hosting():
    with hosted() as server:
        yield server


@pytest.fixture
def seed(request):
    """Each test gets the same deals in every run, whichever tests ran before it."""
    return crc32(request.node.name.encode())


@pytest.fixture
def new_tab(browser, hosting, seed):
    """Makes blank tabs, each in a new profile unless it is `beside` another.

    Other keywords go to Playwright's `new_context`. Any of `tab.problems` fails the test, so a
    test that provokes one takes it out.
    """
    tabs = []

    def make(*, address=None, beside=None, **options):
        context = beside.page.context if beside else browser.new_context(**DEFAULTS | options)
        context.set_default_timeout(PATIENCE)
        tabs.append(Tab(context.new_page(), address or hosting.address))
        tabs[-1].page.add_init_script(SEEDED_DEALS % (seed + len(tabs)))
        tabs[-1].page.add_init_script(path=FEWER_FRAMES)
        return tabs[-1]

    yield make
    problems = [problem for tab in tabs for problem in tab.problems]
    for context in {tab.page.context for tab in tabs}:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def warm_tab(browser):
    with hosted() as server:
        context = browser.new_context(**DEFAULTS)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(SEEDED_DEALS % 1)
        page = context.new_page()
        page.add_init_script(path=FEWER_FRAMES)
        yield Tab(page, server.address)
        context.close()


@pytest.fixture
def tab(warm_tab, seed):
    """A tab on the hub with empty storage, whose Python is already running.

    Tests share it, because a start costs seconds. One that changes the browser itself (its
    clock, init scripts, routes, globals) takes a `new_tab` instead.
    """
    tab = warm_tab
    tab.page.set_viewport_size(PHONE)
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.page.mouse.move(0, 0)  # or it would hover over whatever the next game puts there
    tab.open().set_hidden(False)
    tab.evaluate(f"localStorage.clear(); window.name = {seed}")
    yield tab
    tab.open()
    problems, tab.problems = tab.problems, []
    assert not problems, "\n".join(problems)


@pytest.fixture
def still(tab):
    """Reduced motion, for tests that are not about motion: without a GPU, frames are slow."""
    tab.page.emulate_media(reduced_motion="reduce")


@pytest.fixture
def silent(tab):
    """No sound, for tests that are not about it: each visit would compose the music anew."""
    tab.evaluate("window.audio = AudioContext; window.AudioContext = undefined")
    yield
    tab.evaluate("window.AudioContext ??= window.audio; null")


@pytest.fixture
def single_file(tmp_path):
    """The address of the one-file edition, alone in a folder."""
    return Path(shutil.copy(SITE / "pocket-arcade.html", tmp_path)).as_uri()
