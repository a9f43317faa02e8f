"""The service worker: one visit is enough, and an update comes whole and by consent."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.games import GAMES, player
from tools.project import SITE, WEB
from tools.site.installable import integrity

READY = "Every game is ready to play offline."
VERSION = "document.querySelector('meta[name=version]').content"
SEEK_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return registration.waiting !== null;
}"""


@pytest.fixture
def installed(new_tab):
    """A first visit, straight to a game."""
    tab = new_tab(service_workers="allow", reduced_motion="reduce").open("part-forge")
    tab.evaluate("async () => void (await navigator.serviceWorker.ready)")
    expect(tab.open().page.get_by_text(READY)).to_be_visible()
    return tab


def deploy(hosting, tab):
    """A release whose Part Forge has a new heading. Returns the name of its one new file."""
    [frame] = SITE.glob("assets/part-forge.*.html")
    old, new = f"assets/{frame.name}", "assets/part-forge.new.html"
    content = frame.read_bytes().replace(b"<h1>Part Forge", b"<h1>New Forge")
    for name in ("index.html", "sw.js"):
        text = (SITE / name).read_text("utf-8").replace(tab.evaluate(VERSION), "next-release")
        text = re.sub(rf'"{old}": "sha256-[^"]+"', f'"{new}": "{integrity(content)}"', text)
        hosting.replaced[name] = text.replace(old, new).encode()
    hosting.replaced |= {old: None, new: content}
    return new


def go_offline(tab, hosting):
    hosting.down = True
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def test_after_one_visit_every_game_plays_offline_and_evictions_mend(installed, hosting):
    tab = installed
    tab.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const file of await cache.keys())
        if (file.url.endsWith(".pack")) await cache.delete(file);
    }""")
    tab.reload()
    expect(tab.page.get_by_text(READY)).to_be_visible()
    go_offline(tab, hosting)
    tab.reload()
    last = f"'web.games.{GAMES[-1].package}.view' in __import__('sys').modules"
    tab.wait_for(f"arcadeBoot.pyodide.runPython({last!r})")  # the idle hub imports them all
    for game in GAMES:
        player(game).move(tab.open(game.route))


def test_only_a_first_visit_unpacks_the_runtime(installed):
    fetched = "performance.getEntriesByType('resource').some(({ name }) => name.includes('/xz.'))"
    assert installed.evaluate(fetched)
    installed.page.reload()
    installed.wait_until_ready("hub")
    assert not installed.evaluate(fetched)


def test_an_update_is_whole_offered_and_keeps_saves_and_other_caches(installed, hosting):
    tab, foreign = installed, ["a-neighbour", "pocket-arcade:https://elsewhere/:1"]
    tab.page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", foreign)
    player(GAMES[0]).move(tab.open("part-forge"))
    new_file = deploy(hosting, tab)
    whole = hosting.replaced[new_file]

    hosting.replaced[new_file] = whole[:100]
    assert tab.evaluate(SEEK_UPDATE) is False
    hosting.replaced[new_file] = whole
    assert tab.evaluate(SEEK_UPDATE) is True
    player(GAMES[0]).move(tab)
    tab.reload()
    expect(tab.page.get_by_role("heading")).to_have_text("Part Forge")

    tab.open()
    with tab.page.expect_event("load"):
        tab.button("Update").click()
    expect(tab.page.get_by_text(READY)).to_be_visible()
    assert tab.open("part-forge").state()["best"] == 3
    expect(tab.page.get_by_role("heading")).to_have_text("New Forge")
    ours = f"pocket-arcade:{tab.address}:next-release"
    assert sorted(tab.evaluate("caches.keys()")) == sorted([*foreign, ours])


def test_reloading_the_newest_takes_an_update_or_else_just_reloads(installed, hosting):
    tab = installed
    hosting.replaced |= {f"boot/{path.name}": path.read_bytes() for path in WEB.glob("boot/*.js")}

    def reload_newest():
        tab.evaluate("import('./boot/offline.js').then((module) => void (window.offline = module))")
        with tab.page.expect_event("load"):
            tab.evaluate("void offline.reloadNewest()")
        return tab.evaluate(VERSION)

    first = tab.evaluate(VERSION)
    assert reload_newest() == first
    deploy(hosting, tab)
    assert reload_newest() == "next-release"


def test_another_program_on_the_port_is_not_answered_for(installed, hosting):
    tab = installed
    theirs = {"index.html": b"<h1>Notes</h1>", "manifest.webmanifest": b"{}", "assets/a.js": b"1"}
    hosting.replaced |= theirs
    tab.page.reload()
    expect(tab.page.get_by_role("heading")).to_have_text("Notes")
    for name, content in theirs.items():
        assert tab.evaluate(f"fetch('{name}').then((file) => file.text())") == content.decode()
    hosting.replaced["index.html"] = None
    assert tab.page.reload().status == 404
    tab.problems = [problem for problem in tab.problems if "404" not in problem]

    go_offline(tab, hosting)
    tab.page.reload()
    expect(tab.page.get_by_text(READY)).to_be_visible()


def test_the_manifest_is_installable_with_a_shortcut_for_each_game(tab):
    tab.page.locator("link[rel=manifest]").wait_for(state="attached")
    answer = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    manifest = json.loads(answer["data"])
    assert (answer["errors"], manifest["display"]) == ([], "standalone")
    assert [one["url"] for one in manifest["shortcuts"]] == [f"./#/{game.route}" for game in GAMES]
    for icon in manifest["icons"]:
        width = int.from_bytes((SITE / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"


def test_the_hub_offers_the_single_file(tab):
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Download as one file").click()
    assert download.value.path().read_bytes() == (SITE / "pocket-arcade.html").read_bytes()


@pytest.mark.parametrize(("down", "cause"), [(True, "needs a connection"), (False, "answered 404")])
def test_a_single_file_that_cannot_be_had_says_so(tab, down, cause):
    tab.page.route(
        "**/pocket-arcade.html",
        lambda route: route.abort() if down else route.fulfill(status=404),
    )
    link = tab.page.get_by_role("link", name="Download as one file")
    link.click()
    expect(tab.page.get_by_text("Nothing was downloaded")).to_contain_text(cause)
    tab.page.unroute("**/pocket-arcade.html")
    with tab.page.expect_download():
        link.click()
    expect(tab.page.get_by_text("Nothing was downloaded")).to_have_count(0)
    assert "Failed to load resource" in tab.problems.pop()
