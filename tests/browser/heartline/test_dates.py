from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.players.heartline import choose, say

CHOICES = ".suggestions button:visible"
# One script, so that no reply can arrive between the taps and the look.
TAP_TWICE = """() => {
  const place = () => document.querySelector(".log").clientHeight;
  const [before, buttons] = [place(), document.querySelectorAll(".suggestions button")];
  buttons[0].click();
  buttons[1].click();
  return { ...getGameState(), moved: place() - before };
}"""


def test_a_date_from_its_invitation_to_the_memory_of_it(chat):
    page, announcer = chat.page, chat.page.locator("#arcade-announcer")
    double_tap(chat, chat.button("Plan a date"))
    state = chat.until("state.suggestions.length")
    places, title = state["suggestions"], "Sea glass by torchlight"
    assert [message["sender"] for message in state["messages"]].count("user") == 1
    expect(page.locator(CHOICES)).to_have_text(places)

    state = chat.evaluate(TAP_TWICE)
    assert [message["text"] for message in state["messages"][4:]] == places[:1]
    assert (state["suggestions"], state["moved"]) == ([], 0)
    state = chat.until("state.date")
    assert state["date"] == title
    expect(page.locator(".outing")).to_contain_text(title)
    expect(page.locator(".chat")).to_have_attribute("data-place", state["scene"])
    expect(page.locator("[data-kind=date]")).to_have_text(title)
    expect(announcer).to_contain_text(f"Your date begins: {title}.")

    chat.open().open("heartline").tap("[data-profile=luna]")
    chat.patch(connection=49)
    while state["date"]:
        expect(page.locator(CHOICES)).to_have_text(state["suggestions"])
        state = choose(chat)
    expect(page.locator("[data-kind=moment]")).to_have_attribute("data-theme", "Crushing hard")
    expect(announcer).to_contain_text(f"Stage: Crushing hard. {state['messages'][-1]['text']}")
    expect(page.locator(CHOICES)).to_have_count(0)
    expect(page.locator("[data-kind=keepsake]")).to_contain_text(f"{title} “I’ll remember how")
    expect(announcer).to_contain_text(f"Your date ends. {title}")
    chat.button("Memory").click()
    expect(page.locator(".dates li")).to_contain_text([title])


def test_leaving_a_date_by_keyboard(chat):
    choose(chat, "[data-quick=date]")
    choose(chat)
    chat.button("End date").press("Enter")
    assert chat.until("!state.date")["suggestions"] == []
    expect(chat.button("End date")).to_be_hidden()
    expect(chat.page.get_by_role("log")).to_be_focused()


def test_an_event_is_asked_about_after_its_day(new_tab):
    # Late evening in Los Angeles, where it is already tomorrow by UTC.
    evening = datetime(2031, 3, 5, 6, tzinfo=UTC)
    tab = new_tab(timezone_id="America/Los_Angeles", reduced_motion="reduce")
    tab.page.clock.set_system_time(evening)
    tab.open("heartline").tap("[data-profile=luna]")
    [note] = say(tab, "I have an exam tomorrow")["memory"]["notes"]
    assert note["day"] == evening.toordinal()
    tab.patch(selectedId="ava")
    told = len(say(tab, "I have an interview tomorrow")["messages"])

    tab.page.clock.set_system_time(evening + timedelta(days=2))
    tab.set_hidden(False)
    assert "interview" in tab.state()["messages"][told]["text"]
    tab.button("Back").click()
    tab.reload()
    tab.tap("[data-profile=luna]")
    asked = tab.until("state.messages.length === 5")["messages"][-1]["text"]
    assert "exam" in asked and asked.endswith("?")
