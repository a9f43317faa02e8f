"""The first seconds: before Python, and when it cannot start."""

import lzma

import pytest
from playwright.sync_api import expect

from tests.games import GAMES, player
from tools.project import SITE


def asset(pattern):
    [path] = SITE.glob(f"assets/{pattern}")
    return f"assets/{path.name}"


def test_a_tap_before_python_shows_the_frame_and_a_bar_then_plays(new_tab):
    tab, held = new_tab(), []
    tab.page.route("**/*.wasm.*", lambda route: held.append(route))
    tab.page.goto(tab.address)
    tab.page.get_by_role("link", name="Part Forge").click()
    expect(tab.page.get_by_role("heading", name="Part Forge")).to_be_visible()
    expect(tab.button("Add part")).to_be_visible()
    bar = tab.page.get_by_role("progressbar")
    # The library's share of the download, which is 3 MB for four fifths of the bar.
    share = (SITE / asset("library.*")).stat().st_size * 80 // 3_000_000
    assert share > 0
    tab.wait_for(f"document.querySelector('[role=progressbar]').ariaValueNow >= {share}")
    assert int(bar.get_attribute("aria-valuenow")) < 50
    colour = bar.evaluate("(bar) => getComputedStyle(bar, '::before').backgroundColor")
    assert colour == "rgb(249, 115, 22)"
    assert tab.page.locator("html").get_attribute("data-ready") is None
    held[0].continue_()
    tab.wait_until_ready("part-forge")
    expect(bar).to_be_hidden()
    others = ["three", *(game.route for game in GAMES if game.route != "part-forge")]
    assert not [url for url in tab.requests if any(f"assets/{name}" in url for name in others)]


def test_a_silent_download_offers_a_retry(new_tab):
    tab = new_tab()
    tab.page.clock.install()
    tab.page.route("**/assets/**", lambda route: None)
    tab.page.goto(tab.address + "#/part-forge")
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    tab.page.clock.fast_forward(15_000)
    expect(tab.button("Stuck? Try again")).to_be_visible()


def test_without_webassembly_it_says_so(new_tab):
    tab = new_tab()
    tab.page.add_init_script("delete window.WebAssembly")
    tab.page.goto(tab.address + "#/part-forge")
    expect(tab.page.get_by_role("alert")).to_contain_text("They need WebAssembly")
    expect(tab.button("Try again")).to_be_visible()


@pytest.mark.parametrize(
    ("pattern", "content"),
    [
        ("pyodide.wasm.*", lzma.compress(b"\0asm", check=lzma.CHECK_CRC32)),
        ("pyodide.wasm.*", "cut short"),
        ("library.*", None),
        ("part-forge.*.pack", b"junk"),
    ],
    ids=["not wasm", "cut short", "missing", "junk"],
)
def test_a_broken_download_says_so_and_a_retry_mends_it(new_tab, hosting, pattern, content):
    tab = new_tab()
    if content == "cut short":
        content = (SITE / asset(pattern)).read_bytes()[:200_000]
    hosting.replaced[asset(pattern)] = content
    tab.page.goto(tab.address + "#/part-forge")
    expect(tab.page.get_by_role("alert")).to_contain_text("The download did not finish")
    hosting.replaced.clear()
    tab.button("Try again").click()
    tab.wait_until_ready("part-forge")
    tab.problems[:] = [problem for problem in tab.problems if "404" not in problem]


def test_index_html_from_disk_leads_to_the_single_file_where_every_game_plays(new_tab):
    tab = new_tab(address=SITE.as_uri() + "/", reduced_motion="reduce")
    tab.page.goto(tab.address + "index.html")
    tab.page.wait_for_url("**/pocket-arcade.html")
    tab.wait_until_ready("hub")
    for game in GAMES:
        player(game).move(tab.open(game.route))


def test_plain_http_on_a_local_network(new_tab, hosting):
    tab = new_tab(
        address=hosting.address.replace("127.0.0.1", "arcade.test"), reduced_motion="reduce"
    ).open()
    assert tab.evaluate("isSecureContext") is False
    expect(tab.page.get_by_text("cannot keep an offline copy")).to_be_visible()
    for game in GAMES:
        player(game).move(tab.open(game.route))


def test_what_follows_a_promise_runs_on_the_ordinary_stack(tab):
    tab.python("""
from pyodide.ffi import can_run_sync
from web.shell.bridge import window
window.Promise.resolve().then(lambda _: setattr(window, "stackWasSwitched", can_run_sync()))
""")
    tab.wait_for("'stackWasSwitched' in window")
    assert tab.evaluate("stackWasSwitched") is False


def test_the_security_policy_stops_other_origins_and_injected_scripts(tab, hosting):
    assert (
        tab.page.evaluate(
            "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'allowed', () => 'refused')",
            hosting.address,
        )
        == "refused"
    )
    tab.evaluate("""void document.head.append(
      Object.assign(document.createElement("script"), { text: "window.injected = 1" }))""")
    assert tab.evaluate("window.injected") is None
    tab.problems[:] = [
        problem for problem in tab.problems if "Content Security Policy" not in problem
    ]
