from pathlib import Path

from playwright.sync_api import expect

from pylib.heartline import Deliver, Open, RequestPhoto, Send, new_app, play
from pylib.heartline.saves import CHAT_FORMAT
from tests.browser.keyboard import press, tab_to
from tests.players.heartline import MESSAGE, REQUEST, say

ROUTE = "heartline"
# One script, so that no reply can arrive between its steps.
SEND_THEN = """(steps) => {
  for (const [selector, text] of steps) {
    const control = document.querySelector(selector);
    if (text === undefined) control.click();
    else control.value = text;
  }
  return { ...getGameState(), status: document.querySelector(".status").textContent };
}"""


def at_once(tab, *steps):
    return tab.page.evaluate(SEND_THEN, [[s] if isinstance(s, str) else s for s in steps])


def sending(text):
    return (MESSAGE, text), "[data-ref=send]"


def texts(state):
    return [message["text"] for message in state["messages"]]


def test_a_conversation(chat):
    page, log = chat.page, chat.page.get_by_role("log")
    for text in ("Girlfriend • blonde • sweet", "Getting closer", "Ready to chat"):
        expect(page.locator(".chat header")).to_contain_text(text)
    expect(log).to_contain_text("Roleplay-style local chat with memory.")

    state = at_once(chat, "[data-quick=affection]")
    assert (state["status"], state["connection"]) == ("Luna is typing...", 28)
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", "32")
    expect(page.locator("#arcade-announcer")).to_have_text(texts(chat.state())[-1])

    markup = "<img src=x onerror=alert(1)> <b>hi</b>"
    page.get_by_role("textbox", name="Message").fill(markup)
    chat.button("Send").click()
    expect(log.get_by_text(markup)).to_be_visible()
    expect(page.locator(MESSAGE)).to_have_value("")
    expect(page.locator(MESSAGE)).to_be_focused()
    assert log.locator("img, b").count() == 0


def test_what_the_boxes_do_not_send(chat):
    box = chat.page.locator(MESSAGE)
    chat.write(MESSAGE, "   ")
    box.fill("にほん")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert len(chat.state()["messages"]) == 2

    chat.patch(selectedId="ava")
    expect(box).to_have_value("")
    chat.patch(selectedId="luna")
    expect(box).to_have_value("にほん")
    for selector, longest in ((MESSAGE, 240), (REQUEST, 80)):
        chat.page.locator(selector).fill("x" * 300)
        expect(chat.page.locator(selector)).to_have_value("x" * longest)


def test_all_four_photo_outcomes(chat):
    state = at_once(chat, (REQUEST, "car selfie"), "[data-ref=send-request]")
    assert (texts(state)[-1], state["typing"]) == ("car selfie", True)
    photo = chat.page.locator("[data-kind=photo]")
    expect(photo).to_contain_text("Luna sent a car pic: car selfie")
    chat.wait_for("document.querySelector('[data-kind=photo] img').naturalWidth > 0")
    box = photo.locator("img").bounding_box()
    assert box["height"] > box["width"]
    expect(chat.page.get_by_text("Sent so far: car")).to_be_visible()

    for request, answer, connection in [
        ("driving", "scroll up", 31),
        ("on the moon", "mirror", 31),
        ("naked on the beach", "", 28),
    ]:
        state = say(chat, request, REQUEST)
        assert answer in texts(state)[-1].lower()
        assert (state["connection"], state["photos"]) == (connection, ["car"])
    expect(photo).to_have_count(1)


def test_chats_and_waiting_replies_stay_apart_across_a_reload(chat):
    steps = (*sending("I'm Sam"), *sending("what's my name?"), ".back", "[data-profile=nyla]")
    at_once(chat, *steps, *sending("you're adorable"), "a.arcade-home")
    chat.wait_until_ready("hub")
    saved = CHAT_FORMAT.loads(chat.stored()["pocket-arcade:heartline:heartline-chat:luna"])
    assert saved.pending[-1].text == "what's my name?"
    chat.open().reload()
    chat.open(ROUTE)
    expect(chat.page.locator("[data-profile=luna]")).to_contain_text("New reply")
    chat.tap("[data-profile=luna]")
    luna = chat.state()
    assert [m["sender"] for m in luna["messages"][2:]] == ["user"] * 2 + ["companion"] * 2
    assert "Sam" in texts(luna)[-1]
    chat.button("Back").click()
    chat.tap("[data-profile=nyla]")
    nyla = chat.until("!state.typing")
    assert (len(nyla["messages"]), nyla["connection"], nyla["memory"]["name"]) == (4, 32, "")


def test_reset_asks_first_then_cancels_the_reply(chat):
    before = say(chat, "call me Sam")
    chat.button("Reset this chat").click()
    chat.button("Cancel").click()
    assert chat.state() == before
    state = at_once(chat, *sending("hi"), "[data-ref=reset]", "dialog [data-ref=yes]")
    assert (len(state["messages"]), state["connection"], state["typing"]) == (2, 28, False)
    expect(chat.page.locator(".bubble")).to_have_count(2)
    assert len(say(chat, "hello again")["messages"]) == 4


def test_the_memory_panel_shows_forgets_and_exports_by_keyboard(chat):
    say(chat, "my name is Sam and I like cars")
    chat.button("Memory").press("Enter")
    panel = chat.page.get_by_role("dialog", name="What Luna remembers")
    expect(panel.get_by_role("listitem")).to_have_count(2)
    chat.button("Forget Sam").press("Enter")
    expect(panel.get_by_role("listitem")).to_contain_text(["cars"])
    assert chat.state()["memory"]["name"] == ""
    with chat.page.expect_download() as download:
        chat.button("Export chat").press("Enter")
    assert "You: my name is Sam and I like cars" in Path(download.value.path()).read_text("utf-8")
    chat.page.keyboard.press("Escape")
    expect(chat.button("Memory")).to_be_focused()
    chat.button("Back").press("Enter")
    expect(chat.page.locator("[data-profile=luna]")).to_be_focused()


def test_the_keyboard_alone_goes_from_the_roster_to_the_last_stage(tab, still):
    press(tab.open(ROUTE), "[data-profile=luna]")
    tab.patch(connection=74)
    tab_to(tab, "[aria-label=Message]")
    tab.page.keyboard.type("You always make me smile\n")
    expect(tab.page.locator("#arcade-announcer")).to_contain_text("Stage: Locked in.")


def test_the_care_cards_and_delete_all(chat):
    say(chat, "I want to end my life")
    card = chat.page.locator("[data-kind=care]")
    expect(card.get_by_role("link", name="Call 988")).to_have_attribute("href", "tel:988")
    chat.button("Help").click()
    expect(chat.page.get_by_role("dialog")).to_contain_text("findahelpline.com")
    chat.button("Close").click()

    say(chat, "im 15")
    chat.button("Reset this chat").click()
    chat.button("Reset").click()
    chat.open().open(ROUTE).tap("[data-profile=ava]")
    expect(chat.page.get_by_role("heading", name="Heartline is for adults")).to_be_visible()
    expect(chat.page.get_by_role("textbox")).to_have_count(0)
    expect(chat.button("Compliment")).to_be_hidden()

    chat.button("Back").click()
    chat.button("Delete all Heartline data").click()
    chat.button("Delete all").click()
    assert not [key for key in chat.stored() if key.startswith("pocket-arcade:heartline:")]
    chat.tap("[data-profile=luna]")
    expect(chat.page.get_by_role("textbox")).to_have_count(2)


def test_a_full_chat_warns_and_scrolls_up_to_its_photo(tab):
    app = play(new_app(seed=1), Open("luna"))
    for action in (RequestPhoto("beach"), *[Send("long " * 48)] * 220):
        app = play(play(app, action), Deliver("luna"))
    entry = ["pocket-arcade:heartline:heartline-chat:luna", CHAT_FORMAT.dumps(app.chat)]
    tab.page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    tab.page.emulate_media(reduced_motion="reduce")
    tab.open(ROUTE).tap("[data-profile=luna]")
    expect(tab.page.get_by_role("alert")).to_contain_text("the oldest messages make room")
    expect(tab.page.locator(".bubble")).to_have_count(60)
    expect(tab.page.locator(".bubble").last).to_be_in_viewport()
    tab.wait_for("""(document.querySelector(".log").scrollTop = -1e7)
      && document.querySelector("[data-kind=photo]")""")
    expect(tab.page.get_by_text("Older messages removed")).to_be_visible()
    say(tab, "hi")
    expect(tab.page.locator(".bubble").last).to_be_in_viewport()


def test_a_long_chat_outlives_a_killed_tab_and_is_one_save_again_after_leaving(tab, still):
    app, key = play(new_app(seed=1), Open("luna")), "pocket-arcade:heartline:heartline-chat:luna"
    while len(app.chat.messages) < 45:
        app = play(play(app, Send("hello")), Deliver("luna"))
    tab.page.evaluate(
        "(entry) => localStorage.setItem(...entry)", [key, CHAT_FORMAT.dumps(app.chat)]
    )
    tab.open(ROUTE).tap("[data-profile=luna]")
    say(tab, "I live in Leeds")
    shown, at_death = texts(say(tab, "I have a dog")), tab.stored()
    assert "I have a dog" not in at_death[key]

    left = tab.open().stored()
    assert f"{key}:recent" not in left
    assert [message.text for message in CHAT_FORMAT.loads(left[key]).messages] == shown
    tab.page.evaluate(
        "(all) => { localStorage.clear(); Object.assign(localStorage, all) }", at_death
    )
    assert texts(tab.open(ROUTE).state()) == shown


def test_the_composer_stays_above_a_keyboard_that_covers_the_page(chat):
    chat.page.locator(MESSAGE).focus()
    chat.evaluate("""() => {
      Object.defineProperty(visualViewport, "height", { value: 400, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
      delete visualViewport.height;
    }""")
    box = chat.page.locator(MESSAGE).bounding_box()
    assert 340 < box["y"] + box["height"] <= 400
    assert chat.page.get_by_role("log").bounding_box()["height"] > 200
