import json
from decimal import Decimal

from tests.unit.idle.games import REAL_SAVE

MULTIPLIERS = [1, 5, 10, 25, 50, 250, 1000, 10_000, 100_000, 1_000_000, "MAX"]


def move(hands):
    clicks = hands.state()["clicks"]
    hands.tap("[data-action=generate]")
    hands.until(f"state.clicks > {clicks}")


def progress(state):
    return state["clicks"]


def check(state):
    assert all(Decimal(amount) >= 0 for amount in state["resources"].values())
    assert all(Decimal(rate).is_finite() for rate in state["rates"].values())
    assert all(count >= 0 for count in state["generators"].values())
    assert all(count > 0 for count in (state["items"] | state["artifacts"]).values())
    assert state["multiplier"] in MULTIPLIERS
    assert len(state["achieved"]) == len(set(state["achieved"]))


def paste(tab, text):
    tab.patch(tab="saves")
    tab.page.get_by_label("Save as text").fill(text)
    tab.button("Import text").click()


def import_late_game(tab, seconds_away=0):
    save = json.loads(REAL_SAVE)
    save["state"]["clock"] = tab.evaluate("Date.now()") - seconds_away * 1000
    paste(tab, json.dumps(save))
    tab.until("state.points.Tier1 > 0")


def screens(tab):
    yield "start"
    import_late_game(tab, seconds_away=8 * 3600)
    yield "saves, after a night away"
    tab.button("Continue").click()
    tab.patch(tab="generators")
    yield "playing"
    tab.tap("[data-generator=Generator6] [data-action=info]")
    yield "more info"
    tab.page.keyboard.press("Escape")
    tab.patch(tab="resources")
    tab.button("Resource Details").click()
    yield "resources"
    tab.button("Resource Details").click()
    tab.patch(tab="inventory")
    for section in ("Items", "Crafting", "Artifacts"):
        tab.button(section).click()
        yield section.lower()
    for name in ("achievements", "stats", "prestige", "characters"):
        tab.patch(tab=name)
        yield name
    tab.tap("[data-action=slot]")
    yield "gear"
    tab.page.keyboard.press("Escape")
