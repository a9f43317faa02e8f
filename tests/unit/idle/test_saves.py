import json
from decimal import Decimal

import pytest
from hypothesis import given

from pylib import idle
from pylib.core import DataError, RandomStream
from pylib.idle import CONFIG, SAVE_FORMATS, new_game, save_history
from pylib.idle.amounts import MOST_COUNT, TOP, brief
from pylib.idle.breakdown import breakdowns
from pylib.idle.config.definitions import TALLIES
from pylib.idle.history import HIGHEST_LEVEL, MOST_SAMPLES
from pylib.idle.state import Sample, Source
from tests.fuzz import mutations
from tests.players.idle import random_move
from tests.unit.idle.games import BAKERY_CONFIG, FORMAT, REAL_SAVE, SPACE, files_of, late_game

PRETTY = json.dumps(json.loads(REAL_SAVE), indent=4, sort_keys=True)


def with_stardust(spelling):
    save = json.loads(REAL_SAVE)
    save["state"]["resources"]["Resource1"] = "@"
    return json.dumps(save).replace('"@"', spelling)


@pytest.mark.parametrize(
    "data",
    [
        REAL_SAVE.encode("utf-8-sig"),
        REAL_SAVE.encode("utf-16"),
        REAL_SAVE.encode("utf-16-be"),
        PRETTY.replace("\n", "\r\n"),
        f"\ufeff \n{PRETTY}\n\t",
    ],
    ids=["byte-order mark", "UTF-16", "UTF-16 unmarked", "CRLF and sorted", "white space"],
)
def test_saving_a_file_again_makes_no_difference(data):
    game, original = FORMAT.loads(data), late_game()
    for each in (game, original):
        idle.advance(each, 86_400)
    assert game == original


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (REAL_SAVE[:-200], "truncated"),
        (REAL_SAVE * 2, "doubled"),
        (REAL_SAVE.replace('"', "”"), "curly quotes"),
        ('{"cookies": 5}', "not a Pocket Arcade"),
        (REAL_SAVE.replace('"version":1', '"version":99'), "newer release"),
        (with_stardust("NaN"), "not a finite number"),
        (with_stardust('"Infinity"'), "Resource1 is not a finite number"),
        (with_stardust('"-1"'), "Resource1 is negative"),
        (REAL_SAVE + " " * 2_000_000, "2 MB"),
    ],
    ids=lambda value: value[:20] if len(value) < 40 else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(DataError, match=cause):
        FORMAT.loads(data)


@given(mutations(REAL_SAVE))
def test_any_save_that_opens_can_be_played_on(text):
    try:
        game = FORMAT.loads(text)
    except DataError:
        return
    stream = RandomStream(1)
    idle.catch_up(game, 1_800_000_000_000)
    for _ in range(15):
        idle.play(game, random_move(game, stream))
    assert all(breakdowns(game, code) for code in CONFIG.generators)
    idle.play(game, idle.Prestige("Tier1"))
    assert FORMAT.loads(FORMAT.dumps(game)) == game


def test_a_save_opens_after_the_config_gains_and_loses_objects():
    files, before = files_of(SPACE), late_game()
    files["resources"]["resources"].append({"codeName": "Resource13", "displayName": "Quarks"})
    generators = files["generators"]["generators"]
    for tier in files["prestige"]["tiers"]:
        tier["rewards"].pop()  # head starts, which name the generator that goes
    generators.append(generators.pop(0) | {"codeName": "Generator99", "yields": {"Resource13": 1}})
    files["characters"]["characters"].pop(4)  # active, and wearing gear
    game = idle.save_format(idle.read_config(files)).loads(REAL_SAVE)
    assert game.resources == before.resources | {"Resource13": 0}
    assert game.generators | {"Generator1": before.generators["Generator1"]} == before.generators
    assert "Character5" in set(before.active) - set(game.active)
    for code in before.equipment["Character5"]:
        assert game.items[code] == before.items.get(code, 0) + 1
    assert idle.play(game, idle.Buy("Generator99"))
    assert idle.advance(game, 9).resources["Resource13"] > 9


def test_a_save_even_opens_in_a_config_that_shares_little_with_its_own():
    game = idle.save_format(BAKERY_CONFIG).loads(REAL_SAVE)
    assert idle.advance(game, 60).resources["Resource1"] > 0


def test_the_largest_history_fits_its_share_of_storage():
    game, most = late_game(), MOST_COUNT - 1
    game.played, game.clock = TOP, -(10**15)
    game.resources = game.earned = dict.fromkeys(CONFIG.resources, TOP)
    game.spent = {
        code: dict.fromkeys(each.cost, brief(TOP)) for code, each in CONFIG.generators.items()
    }
    game.generators = dict.fromkeys(CONFIG.generators, most)
    game.paused = {code for code, each in CONFIG.generators.items() if each.fuel}
    game.revealed = {*CONFIG.resources, *CONFIG.generators}
    game.items, game.artifacts = (dict.fromkeys(k, most) for k in (CONFIG.items, CONFIG.artifacts))
    game.boosts, game.points = {"Item8": TOP, "Item9": TOP}, dict.fromkeys(CONFIG.tiers, most)
    materials = {item.material for item in CONFIG.items.values()} - {None}
    game.tallies = dict.fromkeys((*TALLIES, *CONFIG.tiers, *materials), most)
    game.active, game.achieved = list(CONFIG.characters), list(CONFIG.achievements)
    game.equipment = {
        code: ["Group1Material6"] * sum(each.slots.values())
        for code, each in CONFIG.characters.items()
    }
    game.slots = {
        code: {f"Group{slot}Material6": slot for slot in range(len(worn))}
        for code, worn in game.equipment.items()
    }
    game.reset_at = dict.fromkeys(CONFIG.tiers, most)
    game.sources = dict.fromkeys(game.sources, Source(Decimal("0.000" + "1" * 40), 2**32 - 1))
    sample = Sample(most, HIGHEST_LEVEL, dict.fromkeys(CONFIG.resources, HIGHEST_LEVEL))
    game.history = [sample] * MOST_SAMPLES
    settings = CONFIG.settings
    saves = 1 + settings.scheduled_saves + settings.safety_saves + settings.manual_saves
    key = "pocket-arcade:idle:time-and-space:scheduled-1000000"
    assert 2 * saves * (len(key) + len(FORMAT.dumps(game))) <= 0.85 * 2**20


def test_the_history_keeps_the_newest_automatic_saves_and_every_manual_one():
    labels = ["latest", "junk-1", "manual-x", *(f"manual-{n}" for n in range(1, 21))]
    labels += [f"scheduled-{n}" for n in range(95, 101)]
    labels += ["load-30", "import-31", "prestige-32", "load-33"]
    kind = SAVE_FORMATS[0]
    names = {f"{kind.name}:{label}": "" for label in labels}
    changes = save_history.added(names, kind, "manual", new_game(CONFIG, 1))
    assert {name.partition(":")[2]: bool(text) for name, text in changes.items()} == {
        "manual-101": True,
        "scheduled-95": False,
        "load-30": False,
    }
    entries = save_history.stored(names, kind)
    assert not save_history.has_manual_room(CONFIG.settings, entries)
    assert save_history.has_manual_room(CONFIG.settings, entries[:-1])


def test_the_furthest_game_outlives_any_number_of_imports_until_it_is_overtaken():
    stored, furthest = {}, late_game()

    def keep(kind, game):
        for name, text in save_history.added(stored, FORMAT, kind, game).items():
            stored[name] = text
            if text is None:
                del stored[name]

    keep("import", furthest)
    for number, kind in enumerate(save_history.SAFETY_KINDS * 3):
        keep(kind, new_game(CONFIG, number))
        assert FORMAT.dumps(furthest) in stored.values()
    assert len(stored) == CONFIG.settings.safety_saves
    further = late_game()
    idle.advance(further, 1)
    keep("load", further)
    assert FORMAT.dumps(furthest) not in stored.values()
