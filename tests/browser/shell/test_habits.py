"""People double-tap, hold keys, press Back and use other keyboards."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap, taps
from tests.games import FIND_THE_HOST, every_game, games_where, player
from tests.players.heartline import say

pytestmark = pytest.mark.usefixtures("still", "silent")

# The first tap puts a second button in its own place, as a dialog or a shorter list would.
PLANT = """(attribute) => {
  window.pressed = [];
  const box = document.querySelector(".forge").appendChild(document.createElement("div"));
  box.style.cssText = "position: fixed; inset: 100px; display: flex; z-index: 9";
  box.innerHTML = ["first", "neighbour", "second"].map((name) =>
    `<button id="${name}" style="width: 60px; height: 60px">${name}</button>`).join("");
  second.hidden = true;
  if (attribute) (attribute === "data-once" ? neighbour : box).toggleAttribute(attribute);
  box.onclick = ({ target }) => {
    pressed.push(target.id);
    if (target === first) [first.hidden, second.hidden, second.style.order] = [true, false, -1];
    if (target === first) second.focus();
  };
}"""
FIRST, NEIGHBOUR = (155, 130), (165, 130)


def go_back(tab):
    tab.evaluate("history.back()")


@pytest.mark.parametrize(
    ("attribute", "points", "gap", "pressed"),
    [
        (None, [FIRST, FIRST], 0.12, ["first"]),
        (None, [FIRST, FIRST], 0.5, ["first", "second"]),
        (None, [NEIGHBOUR, FIRST], 0.12, ["neighbour", "first"]),
        (None, [FIRST, (210, 130)], 0.12, ["first", "neighbour"]),
        (None, [NEIGHBOUR] * 3, 0.12, ["neighbour"] * 3),
        ("data-once", [NEIGHBOUR] * 2, 0.12, ["neighbour"]),
        ("data-fast-play", [FIRST, FIRST], 0.12, ["first", "second"]),
    ],
)
def test_only_a_quick_tap_on_a_newcomer_is_dropped(tab, attribute, points, gap, pressed):
    tab.open("part-forge").page.evaluate(PLANT, attribute)
    tab.page.mouse.click(1, 1)  # which ends the last test's double tap
    taps(tab, *points, gap=gap)
    assert tab.evaluate("pressed") == pressed


def test_a_held_key_stays_with_the_control_that_it_began_on(tab):
    tab.open("part-forge").page.evaluate(PLANT, None)
    for name in ("neighbour", "first"):
        tab.page.focus(f"#{name}")
        for _ in range(3):
            tab.page.keyboard.down("Enter")
        tab.page.keyboard.up("Enter")
    tab.page.keyboard.press("Enter")
    assert tab.evaluate("pressed") == [*["neighbour"] * 3, "first", "second"]


def test_a_double_tap_does_not_pass_through_a_question(tab):
    tab.evaluate("localStorage['pocket-arcade:part-forge:set-aside:x:1'] = 'junk'")
    delete = tab.open("part-forge").open().button("Delete")
    delete.scroll_into_view_if_needed()
    tab.page.evaluate(
        """({ x, y }) => document.querySelector("#arcade-hub").addEventListener("click", () =>
          setTimeout(() => Object.assign(document.querySelector("dialog [data-ref=yes]").style,
            { position: "fixed", left: `${x}px`, top: `${y}px` })), { once: true })""",
        delete.bounding_box(),
    )
    double_tap(tab, delete)
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    assert "junk" in tab.stored().values()


def test_in_heartline_a_double_tap_sends_nothing_and_forgets_one_fact(tab):
    tab.open("heartline")
    double_tap(tab, tab.page.locator("[data-profile]").last)
    state = tab.until("state.screen === 'chat'")
    assert not [message for message in state["messages"] if message["sender"] == "user"]
    for text in ("my name is Sam", "I like tea", "I hate rain"):
        say(tab, text)
    tab.button("Memory").click()
    forget = tab.page.locator("[data-fact]")
    count = forget.count()
    double_tap(tab, forget.nth(1))
    expect(forget).to_have_count(count - 1)


@every_game
def test_back_closes_each_dialog_before_it_leaves_a_game(tab, game):
    tab.open(game.route).python(
        FIND_THE_HOST
        + """
for title in ("Closed by hand", "Lower", "Upper"):
    host.confirm(title, "", "Yes", print)"""
    )
    dialogs = tab.page.locator("dialog[open]")
    tab.wait_for("history.state?.startsWith('[3')")
    tab.page.keyboard.press("Escape")
    expect(dialogs).not_to_have_count(3)
    while count := dialogs.count():
        go_back(tab)
        expect(dialogs).to_have_count(count - 1)
        assert tab.evaluate("document.documentElement.dataset.ready") == game.route
    go_back(tab)
    tab.wait_until_ready("hub")


def test_back_folds_the_idle_menu(tab):
    tab.open("idle").tap("[data-ref=burger]")
    go_back(tab)
    expect(tab.page.locator("[data-ref=burger]")).to_have_attribute("aria-expanded", "false")
    go_back(tab)
    tab.wait_until_ready("hub")


def test_a_chat_and_its_draft_outlive_back_and_a_reload(tab):
    box = tab.page.get_by_role("textbox", name="Message", exact=True)
    tab.open("heartline").tap("[data-profile=nyla]")
    box.fill("שלום, half a thought")
    assert box.evaluate("(box) => box.matches(':dir(rtl)')")
    tab.button("Memory").click()
    tab.reload()
    assert (tab.state()["screen"], tab.state()["selectedId"]) == ("chat", "nyla")
    expect(box).to_have_value("שלום, half a thought")
    go_back(tab)
    tab.until("state.screen === 'roster'")
    tab.tap("[data-profile=luna]")
    expect(box).to_have_value("")
    tab.button("Back").click()
    go_back(tab)
    tab.wait_until_ready("hub")
    assert tab.open("heartline").state()["screen"] == "roster"
    tab.tap("[data-profile=nyla]")
    expect(box).to_have_value("שלום, half a thought")


@games_where(lambda game: game.route in {"numbers", "merge"})
def test_a_board_takes_arrows_at_once_and_undo_on_any_layout(tab, game):
    tab.open(game.route)
    if game.route == "merge":
        tab.python(
            FIND_THE_HOST
            + """
from pylib.merge_numbers import Restart
host.driver.play(Restart(1, "relaxed"))"""
        )
    tab.page.keyboard.press("ArrowRight")
    assert tab.evaluate("document.activeElement.role") == "gridcell"
    before = tab.state()["cells"]
    session = tab.page.context.new_cdp_session(tab.page)
    for key, code, modifiers in (("я", "KeyZ", 2), ("г", "KeyU", 0), ("z", "KeyY", 2)):
        player(game).move(tab)
        assert tab.state()["cells"] != before
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", event)
        assert tab.state()["cells"] == before
    session.detach()


@games_where(lambda game: (game.folder / "content/sound.json").exists())
def test_a_touch_that_only_drags_wakes_the_sound(tab, game):
    tab.evaluate("window.AudioContext = window.audio; null")
    tab.open(game.route).evaluate("document.dispatchEvent(new Event('touchend'))")
    tab.page.mouse.move(5, 5)
    tab.until("state.sound.running")
