"""Chromium with the user agent and features of an iPhone or iPad. No real one is used."""

import json

import pytest
from playwright.sync_api import expect

from tests.games import GAMES, player

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {SAFARI} Mobile Safari/604.1"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"
DEVICES = {
    "iphone": {"userAgent": IPHONE, "platform": "iPhone", "maxTouchPoints": 5, "standalone": False},
    "ipad": {"userAgent": MAC, "platform": "MacIntel", "maxTouchPoints": 5, "standalone": False},
    "app": {"userAgent": IPHONE, "platform": "iPhone", "maxTouchPoints": 5, "standalone": True},
    "mac": {"userAgent": MAC, "platform": "MacIntel", "maxTouchPoints": 0, "standalone": False},
}
# What Pyodide's two wasm-gc modules export. They crash WebKit on iOS 18 (pyodide/pyodide#5428).
WASM_GC = {"trampoline_call", "JsvError_Check"}
NOTE_EXPORTS = """{
  window.exported = [];
  const note = (module) =>
    exported.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
  const { Instance, instantiate } = WebAssembly;
  WebAssembly.instantiate = (source, imports) => {
    note(source instanceof WebAssembly.Module ? source : new WebAssembly.Module(source));
    return instantiate(source, imports);
  };
  WebAssembly.Instance = function (module, imports) {
    note(module);
    return new Instance(module, imports);
  };
}"""
SHARE_SHEET = """navigator.share = ({ files }) => new Promise((choose, reject) => {
  window.sheet = { files, choose, cancel: () => reject(new DOMException("", "AbortError")) };
})"""


def tab_on(new_tab, name):
    device = DEVICES[name]
    tab = new_tab(user_agent=device["userAgent"], reduced_motion="reduce")
    for feature, value in device.items():
        tab.page.add_init_script(
            f"Object.defineProperty(navigator, '{feature}', {{ value: {json.dumps(value)} }})"
        )
    return tab


@pytest.mark.parametrize(("device", "used"), [("iphone", set()), ("ipad", set()), ("mac", WASM_GC)])
def test_python_runs_without_wasm_gc_on_ios_alone(new_tab, device, used):
    tab = tab_on(new_tab, device)
    tab.page.add_init_script(NOTE_EXPORTS)
    player(GAMES[0]).move(tab.open(GAMES[0].route))
    assert set(tab.evaluate("exported")) & WASM_GC == used


@pytest.mark.parametrize(
    ("device", "warned", "offered"),
    [("iphone", True, False), ("ipad", True, False), ("app", False, False), ("mac", False, True)],
)
def test_ios_is_told_to_back_up_before_installing_and_offered_no_single_file(
    new_tab, device, warned, offered
):
    tab = tab_on(new_tab, device)
    tab.page.route("**/*.wasm.*", lambda route: None)  # the hub needs no Python
    tab.page.goto(tab.address)
    expect(tab.page.get_by_text("Back up first")).to_be_visible(visible=warned)
    expect(tab.page.get_by_text("Download as one file")).to_be_visible(visible=offered)


def test_the_home_screen_app_saves_through_the_share_sheet_and_says_what_happened(new_tab):
    tab, downloads = tab_on(new_tab, "app"), []
    tab.page.on("download", lambda download: downloads.append(download))
    tab.page.add_init_script(SHARE_SHEET)
    player(GAMES[0]).move(tab.open(GAMES[0].route))
    tab.open()
    for answer, outcome in (("cancel", "was not saved"), ("choose", "the place that you chose")):
        tab.button("Back up").click()
        tab.wait_for("window.sheet")
        shared = json.loads(tab.evaluate("sheet.files[0].text()"))
        assert shared["format"] == "backup" and shared["state"][GAMES[0].route]
        tab.evaluate(f"sheet.{answer}(), delete window.sheet")
        expect(tab.page.get_by_text(outcome)).to_be_visible()
    assert not downloads
