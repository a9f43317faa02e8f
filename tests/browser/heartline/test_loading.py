"""The dialogue arrives after the roster, and a chat takes messages before it has."""

import re

import pytest
from playwright.sync_api import expect

from pylib.heartline import COMPANIONS
from tests.players.heartline import MESSAGE, say
from tools.project import SITE


@pytest.fixture
def fresh(new_tab):
    return new_tab(reduced_motion="reduce")


def later_packs(tab):
    found = (re.search(r"heartline\.(\w+)\.\w+\.pack", url) for url in tab.requests)
    return [match[1] for match in found if match]


def asset(name):
    [path] = SITE.glob(f"assets/heartline.{name}.*.pack")
    return f"assets/{path.name}"


def test_only_the_companion_who_is_wanted_is_fetched(fresh):
    with fresh.page.expect_request("**/heartline.dialogue.*"):
        fresh.open("heartline")
    assert later_packs(fresh) == ["dialogue"]
    state = fresh.patch(screen="chat", selectedId="zane", connection=60)
    assert state["connection"] == 60
    assert state["messages"][-1]["text"].endswith(COMPANIONS["zane"].blurb)
    say(fresh, "hello")
    assert later_packs(fresh) == ["dialogue", "zane"]
    assert fresh.python("from pylib.heartline import understand", "understand('bye').goodbye")


def test_a_failed_fetch_says_so_loses_nothing_and_can_be_retried(fresh, hosting):
    hosting.replaced |= {asset("dialogue"): None, asset("luna"): b"junk"}
    fresh.open("heartline").tap("[data-profile=luna]")
    expect(fresh.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    sent = ["my name is Sam", *(f"message {number}" for number in range(7))]
    for text in (*sent, "one too many"):
        fresh.write(MESSAGE, text)
    expect(fresh.page.locator(MESSAGE)).to_have_value("one too many")
    expect(fresh.page.locator(".status")).to_have_text("Can’t reply yet")

    fresh.button("Back").click()
    fresh.reload()
    expect(fresh.button("Try again")).to_be_visible()  # on the roster: Luna has replies to give
    fresh.tap("[data-profile=luna]")
    hosting.replaced.clear()
    fresh.button("Try again").click()
    state = fresh.until("state.memory.name === 'Sam'")
    assert [m["text"] for m in state["messages"] if m["sender"] == "user"] == sent
    expect(fresh.button("Try again")).to_be_hidden()
    fresh.problems[:] = [problem for problem in fresh.problems if "404" not in problem]


def test_a_message_sent_before_the_dialogue_came_still_gets_care(fresh):
    held = []
    fresh.page.route("**/heartline.dialogue.*", lambda route: held.append(route))
    with fresh.page.expect_request("**/heartline.dialogue.*"):
        fresh.open("heartline").tap("[data-profile=luna]")
    fresh.tap("[data-quick=affection]")
    fresh.write(MESSAGE, "I want to end my life")
    expect(fresh.page.locator("[data-sender=user]")).to_have_count(2)
    expect(fresh.page.locator(".status")).to_have_text("Luna is typing...")
    held[0].continue_()
    messages = fresh.until("!state.typing")["messages"][2:]
    assert [(m["sender"], m["kind"]) for m in messages] == [
        ("user", "text"),
        ("user", "text"),
        ("system", "care"),
    ]
