"""A game as JSON and back. What the config has lost is dropped, and what it gained starts empty."""

from collections.abc import Container
from decimal import Decimal
from typing import Any

from pylib.core import Field, RandomStream, SaveFormat
from pylib.idle import crew
from pylib.idle.achievements import reveal
from pylib.idle.amounts import MOST_COUNT, brief, exact, spelled, to_decimal, whole
from pylib.idle.config.definitions import TALLIES, Amounts, Config
from pylib.idle.drops import add_missing_sources
from pylib.idle.history import HIGHEST_LEVEL, MOST_SAMPLES
from pylib.idle.latest import LatestOfEach
from pylib.idle.rules import blank_game
from pylib.idle.state import Game, Sample, Source, add_count

LATEST_CLOCK = 8_640_000_000_000_000  # the last millisecond of JavaScript's dates
_MOST_ENTRIES = 5000
_spelled_spent: LatestOfEach[Amounts, dict[str, str]] = LatestOfEach()


def save_format(config: Config) -> SaveFormat[Game]:
    return SaveFormat(
        "time-and-space",
        _encode,
        lambda state: _decode(config, state),
        [_add_slots_and_reset_times],
    )


def _add_slots_and_reset_times(state: Field) -> dict[str, object]:
    """Version 1 to 2. Gear fills its slots in order, and easing and limits hold from here on."""
    now = whole(_amount(state["played"]))
    members = {name: member.value for name, member in state.entries(_MOST_ENTRIES).items()}
    times = dict.fromkeys(state["points"].entries(_MOST_ENTRIES), now)
    return members | {"slots": {}, "resetAt": times, "earlyPoints": members["points"]}


def _encode(game: Game) -> dict[str, Any]:
    codes = list(game.resources)
    return {
        "seed": game.seed,
        "clock": game.clock,
        "played": spelled(game.played),
        "multiplier": game.multiplier,
        "resources": _spell(game.resources),
        "earned": _spell(game.earned),
        "generators": game.generators,
        "spent": _spelled_spent.get(None, game.spent, lambda _, paid: _spell(paid)),
        "paused": sorted(game.paused),
        "revealed": sorted(game.revealed),
        "items": game.items,
        "artifacts": game.artifacts,
        "boosts": _spell(game.boosts),
        "active": game.active,
        "equipment": game.equipment,
        "slots": game.slots,
        "points": game.points,
        **({"earlyPoints": game.early_points} if game.early_points else {}),
        "resetAt": game.reset_at,
        "tallies": game.tallies,
        "achieved": game.achieved,
        "sources": {code: [spelled(wait), state] for code, (wait, state) in game.sources.items()},
        "history": {
            "resources": codes,
            "samples": [[at, worth, *rates.values()] for at, worth, rates in game.history],
        },
    }


def _spell(amounts: Amounts) -> dict[str, str]:
    return {code: spelled(amount) for code, amount in amounts.items() if amount}


@exact
def _decode(config: Config, state: Field) -> Game:
    seed = state["seed"].integer(0, RandomStream.LARGEST_STATE)
    game = blank_game(config, seed, state["clock"].integer(-LATEST_CLOCK, LATEST_CLOCK))
    game.played = _amount(state["played"])
    multiplier = state["multiplier"].value
    offered = config.settings.multipliers
    game.multiplier = next((known for known in offered if known == multiplier), offered[0])
    _decode_economy(game, state)
    _decode_belongings(game, state)
    _decode_crew(game, state)
    game.history = _history(config, state["history"])
    add_missing_sources(game)
    reveal(game)
    return game


def _decode_economy(game: Game, state: Field) -> None:
    resources, generators = game.config.resources, game.config.generators
    game.resources |= _amounts(state["resources"], resources)
    game.earned |= _amounts(state["earned"], resources)
    game.generators = _counts(state["generators"], generators)
    for code, spent in _known(state["spent"], game.generators).items():
        game.spent[code] = {key: brief(paid) for key, paid in _amounts(spent, resources).items()}
    game.paused = {code for code in _codes(state["paused"], generators) if generators[code].fuel}
    game.revealed = set(_codes(state["revealed"], {*resources, *generators}))


def _decode_belongings(game: Game, state: Field) -> None:
    config = game.config
    game.items = _counts(state["items"], config.items)
    game.artifacts = _counts(state["artifacts"], config.artifacts)
    boosts = [code for code, item in config.items.items() if item.effects and item.seconds]
    game.boosts = _amounts(state["boosts"], boosts)
    game.points = _counts(state["points"], config.tiers)
    if early := state.get("earlyPoints"):
        game.early_points = _counts(early, config.tiers)
    times = _known(state["resetAt"], config.tiers)
    game.reset_at = {code: time.integer(0, MOST_COUNT) for code, time in times.items()}
    game.tallies = _counts(state["tallies"], {*TALLIES, *config.looks})
    game.achieved = _codes(state["achieved"], config.achievements)
    for code, source in _known(state["sources"], {*config.generators, *config.loot}).items():
        wait, random_state = source.items(2, 2)
        game.sources[code] = Source(_amount(wait), random_state.integer(0, 2**32 - 1))


def _decode_crew(game: Game, state: Field) -> None:
    """Through the rules, so that gear with no slot or no wearer left goes to the inventory."""
    config = game.config
    for code in _codes(state["active"], config.characters):
        crew.set_active(game, code, True)
    for character, worn in state["equipment"].entries(_MOST_ENTRIES).items():
        for code in _codes(worn, config.items):
            spare = game.items.pop(code, 0)  # put by, because a full stack could not take one more
            game.items[code] = 1
            if character in config.characters:
                crew.equip(game, character, code)
            add_count(game.items, code, spare)
    for character, slots in _known(state["slots"], game.equipment).items():
        saved = _known(slots, game.equipment[character])
        game.slots[character] |= {code: slot.integer() for code, slot in saved.items()}


def _history(config: Config, history: Field) -> list[Sample]:
    codes = [code.text(40) for code in history["resources"].items(_MOST_ENTRIES)]
    samples = []
    for row in history["samples"].items(MOST_SAMPLES):
        seconds, worth, *rates = row.items(len(codes) + 2, len(codes) + 2)
        levels = dict(zip(codes, [rate.integer(0, HIGHEST_LEVEL) for rate in rates], strict=True))
        known = {code: levels.get(code, 0) for code in config.resources}
        samples.append(Sample(seconds.integer(), worth.integer(0, HIGHEST_LEVEL), known))
    return samples


def _amount(field: Field) -> Decimal:
    amount = to_decimal(field.value)
    if amount is None:
        field.fail("is not a finite number")
    return amount if amount >= 0 else field.fail("is negative")


def _known(field: Field, codes: Container[str]) -> dict[str, Field]:
    return {code: entry for code, entry in field.entries(_MOST_ENTRIES).items() if code in codes}


def _amounts(field: Field, codes: Container[str]) -> dict[str, Decimal]:
    amounts = {code: _amount(entry) for code, entry in _known(field, codes).items()}
    return {code: amount for code, amount in amounts.items() if amount}


def _counts(field: Field, codes: Container[str]) -> dict[str, int]:
    counts = {code: entry.integer(0, MOST_COUNT) for code, entry in _known(field, codes).items()}
    return {code: count for code, count in counts.items() if count}


def _codes(field: Field, codes: Container[str]) -> list[str]:
    listed = dict.fromkeys(entry.text(40) for entry in field.items(_MOST_ENTRIES))
    return [code for code in listed if code in codes]
