"""Every screen and dialog, through axe-core and a layout check at each size."""

from pathlib import Path

import pytest

from tests.browser.keyboard import tab_to
from tests.games import every_game, player
from tools.project import NODE_MODULES

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8")
RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))"""
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
LOOKS = Path(__file__).with_name("look_faults.js").read_text("utf-8").strip()

# Width, height, and the notch at each side. 640×400 is a 1280×800 window at 200% zoom.
SIZES = [(320, 568, 0), (568, 320, 0), (640, 400, 0), (844, 390, 47), (1280, 800, 0), (390, 844, 0)]
LARGEST = (2560, 1440, 0)


def faults_by_settings(tab, session):
    """With the browser's font size at 200%, and then in forced colours."""
    usual, faults = tab.page.viewport_size, []
    tab.evaluate(f"{LOOKS}.noteSizes()")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    tab.wait_for("getComputedStyle(document.documentElement).fontSize === '32px'")
    for size in ({"width": 1280, "height": 800}, usual):
        tab.page.set_viewport_size(size)
        found = tab.page.evaluate(LAYOUT_FAULTS, 0)
        faults += [f"at 200% and {size['width']}px: {fault}" for fault in found]
    faults += [f"at 200%: {fault}" for fault in tab.evaluate(f"{LOOKS}.smallText()")]
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    tab.page.emulate_media(forced_colors="active")
    faults += [f"in forced colours: {fault}" for fault in tab.evaluate(f"{LOOKS}.vanished()")]
    tab.page.emulate_media(forced_colors="none")
    tab.page.evaluate(LAYOUT_FAULTS, 0)  # which waits for the game to fit its usual size again
    return sorted(set(faults))


def faults_of(tab, screen, sizes):
    session = tab.page.context.new_cdp_session(tab.page)
    faults = []
    for width, height, notch in sizes:
        session.send(
            "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": notch, "right": notch}}
        )
        tab.page.set_viewport_size({"width": width, "height": height})
        found = tab.page.evaluate(LAYOUT_FAULTS, notch)
        faults += [f"{screen} at {width}×{height}: {fault}" for fault in found]
    faults += [f"{screen} {fault}" for fault in faults_by_settings(tab, session)]
    session.detach()
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(f"() => {{ {AXE} }}")
    return faults + [f"{screen}: {violation}" for violation in tab.evaluate(RUN_AXE)]


@pytest.mark.long
@every_game
def test_each_screen_of_a_game(tab, still, silent, game):
    faults = []
    for screen in player(game).screens(tab.open(game.route)):
        faults += faults_of(tab, screen, [LARGEST, *SIZES] if screen == "playing" else SIZES)
    assert not faults, "\n".join(faults)


def test_the_hub_and_its_dialog(tab):
    tab.evaluate("localStorage.setItem('pocket-arcade:part-forge:set-aside:x:1', 'junk')")
    faults = faults_of(tab.open("part-forge").open(), "hub", [LARGEST, *SIZES])
    tab.button("Delete").click()
    faults += faults_of(tab, "question", SIZES)
    assert not faults, "\n".join(faults)


def test_the_checks_do_find_faults(tab):
    tab.open("part-forge").evaluate("""() => {
      document.querySelector(".add").style.cssText = "min-height: 0; height: 20px; color: #f80";
      document.querySelector(".reset").style.cssText = "translate: 200px; font-size: 15px";
      document.querySelector(".arcade-home").className = "arcade-home pale";
      document.querySelector(".forge").appendChild(document.createElement("style")).append(
        ".pale::before { background: #eee !important }");
    }""")
    faults = "\n".join(faults_of(tab, "broken", SIZES[-1:]))
    for fault in ("×20", "out of view", "color-contrast", "font size", "vanishes"):
        assert fault in faults


@every_game
def test_tab_goes_right_round_a_game_and_always_shows(tab, still, game):
    player(game).move(tab.open(game.route))
    for _ in range(2):
        tab_to(tab, "body")  # past the last stop, so nothing traps the focus


def test_the_keyboard_check_does_find_a_hidden_focus(tab):
    tab.open("part-forge").evaluate("document.querySelector('.add').style.outline = 'none'")
    with pytest.raises(AssertionError, match="does not show"):
        tab_to(tab, ".add")


@every_game
def test_reduced_motion_lets_a_game_come_to_rest(tab, game):
    tab.page.emulate_media(reduced_motion="reduce")
    player(game).move(tab.open(game.route))
    tab.wait_for("document.getAnimations().every((one) => one.playState !== 'running')")


@every_game
def test_the_automatic_dark_theme_leaves_a_game_alone(tab, game):
    """Chromium repaints an element unless its scheme is `only` light, or already dark."""
    schemes = tab.open(game.route).evaluate("""[...document.querySelectorAll("body *")]
      .map((node) => getComputedStyle(node).colorScheme)""")
    assert schemes
    assert all("only" in scheme or "dark" in scheme for scheme in schemes)
