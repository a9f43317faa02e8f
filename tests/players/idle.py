import json
from decimal import Decimal

from pylib import idle as rules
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


def agree(tab, label):
    tab.page.get_by_role("dialog").get_by_role("button", name=label, exact=True).press("Enter")


def import_late_game(tab, seconds_away=0):
    save = json.loads(REAL_SAVE)
    save["state"]["clock"] = tab.evaluate("Date.now()") - seconds_away * 1000
    paste(tab, json.dumps(save))
    agree(tab, "Import")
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
    tab.button("Items").click()
    tab.tap("[data-action=wear]")
    yield "who wears it"
    tab.page.keyboard.press("Escape")
    for name in ("achievements", "stats", "prestige", "characters"):
        tab.patch(tab=name)
        yield name
    tab.tap("[data-action=slot]")
    yield "gear"
    tab.page.keyboard.press("Escape")
    tab.patch(tab="prestige", resources={"Resource1": "1e31"})
    tab.tap("[data-code=Tier3] [data-action=prestige]")
    yield "the trade"
    agree(tab, "Big Bang")
    tab.evaluate(
        "document.querySelector('.finale').getAnimations({subtree: true}).map((a) => a.cancel())"
    )
    yield "finale"
    tab.page.keyboard.press("Escape")


# The last is beyond a float, and near the top of what a 32-bit Python allows.
PATCHES = [
    {"resources": dict.fromkeys(rules.CONFIG.resources, wealth)}
    for wealth in ("1e9", "1e30", "1e424999990")
]


def random_action(game, stream):
    seconds = stream.weighted([0.25, 7, 900, 40_000, 365 * 86_400], [8, 8, 8, 4, 1])
    wait = rules.CatchUp(game.clock + int(seconds * 1000))
    reset = rules.Prestige(stream.choice(list(game.config.tiers)))
    return stream.weighted([random_move(game, stream), wait, reset], [40, 20, 1])


def random_move(game, stream):
    config = game.config
    generator, item = stream.choice(list(config.generators)), stream.choice(list(config.items))
    character = stream.choice(list(config.characters))
    held = stream.choice(sorted(game.items) or [item])
    worn = stream.choice(game.equipment.get(character) or [item])
    return stream.choice(
        [
            *[rules.Buy(generator)] * 4,
            rules.BuyAll(),
            rules.EquipBest(),
            rules.EquipInSlot(character, held, stream.below(3)),
            rules.Generate(),
            rules.SetMultiplier(stream.choice([1, 1, 5, "MAX", "MAX"])),
            rules.SetPaused(generator, stream.below(2) == 0),
            rules.Craft(item),
            rules.Use(held),
            rules.Equip(character, held),
            rules.Equip(character, held, replacing=worn),
            rules.Unequip(character, worn),
            rules.SetActive(character, stream.below(3) > 0),
        ]
    )
