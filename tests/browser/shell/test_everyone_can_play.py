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

# Width, height, and the notch at each side. 640×400 is a 1280×800 window at 200% zoom.
SIZES = [(320, 568, 0), (568, 320, 0), (640, 400, 0), (844, 390, 47), (1280, 800, 0), (390, 844, 0)]
LARGEST = (2560, 1440, 0)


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
    session.detach()
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(f"() => {{ {AXE} }}")
    return faults + [f"{screen}: {violation}" for violation in tab.evaluate(RUN_AXE)]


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
      document.querySelector(".reset").style.translate = "200px";
    }""")
    faults = "\n".join(faults_of(tab, "broken", SIZES[-1:]))
    assert all(fault in faults for fault in ("×20", "out of view", "color-contrast"))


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
