import json
import shutil
from collections import Counter
from decimal import Decimal
from itertools import pairwise

import pytest

from pylib import idle
from pylib.core import DataError
from pylib.idle import CONFIG
from tests.unit.idle.games import BAKERY, BAKERY_CONFIG, SPACE, files_of, game_with
from tools.project import ToolError
from tools.site.games import find_games
from web.games.idle import prepare


def test_the_content_is_what_was_asked_for():
    assert list(CONFIG.resources) == [f"Resource{number}" for number in range(1, 13)]
    assert [resource.value for resource in CONFIG.resources.values()][:4] == [1, 4, 24, 192]
    assert CONFIG.settings.multipliers == (1, 5, 10, 25, 50, 250, 10**3, 10**4, 10**5, 10**6, "MAX")
    assert (len(CONFIG.generators), len(CONFIG.artifacts), len(CONFIG.achievements)) == (25, 8, 10)
    categories = Counter(CONFIG.name(item.category) for item in CONFIG.items.values())
    assert [categories[name] for name in ("Armour", "Weapon", "Consumable")] == [15, 20, 3]
    assert len({item.type for item in CONFIG.items.values()}) == 4
    assert len({artifact.effect for artifact in CONFIG.artifacts.values()}) == 8
    assert [len(tier.rewards) for tier in CONFIG.tiers.values()] == [4, 4, 4]
    rewards = {code for each in CONFIG.achievements.values() for code in each.rewards}
    assert all(rewards & kind.keys() for kind in (CONFIG.items, CONFIG.resources, CONFIG.artifacts))


def test_each_group_has_its_own_effect_and_each_piece_uses_the_one_below():
    gear = [item for item in CONFIG.items.values() if item.type == "equipable"]
    assert len({item.effects[0][:2] for item in gear}) == len({item.group for item in gear}) == 9
    for below, above in pairwise(gear):
        if below.group == above.group:
            assert above.recipe[below.code] >= 2
            assert above.effects[0].bonus > below.effects[0].bonus


def test_everything_can_be_had():
    dropped = {code for table in CONFIG.loot.values() for code in table.weights}
    rewards = {code for each in CONFIG.achievements.values() for code in each.rewards}
    assert all(item.recipe or item.code in dropped | rewards for item in CONFIG.items.values())
    assert {each.artifact for each in CONFIG.generators.values()} >= CONFIG.artifacts.keys()


def test_a_bakery_with_a_thirteenth_resource_and_a_fourth_tier_needs_no_code():
    prepare.check_config(BAKERY)
    game = idle.new_game(BAKERY_CONFIG, 1)
    assert idle.play(game, idle.Generate()).resources == {"Resource1": 2}
    game = game_with(BAKERY_CONFIG, Resource12="1e400", Generator2=1, Generator3=2, Generator4=9)
    game.achieved = []
    assert idle.play(game, idle.Buy("Generator5"))
    assert idle.advance(game, 1000).achieved == ["Achievement1", "Achievement2"]
    assert game.resources["Resource13"] == 1
    assert BAKERY_CONFIG.resources["Resource13"].value == Decimal("1.5") ** 12 * 6_227_020_800
    assert idle.play(game, idle.Prestige("Tier4"))
    assert (game.points, game.artifacts) == ({"Tier4": 410}, {})


def broken(folder, file, path, value):
    shutil.copytree(SPACE, folder, dirs_exist_ok=True)
    content = place = files_of(SPACE)[file]
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        place = place[key]
    place[last] = value
    (folder / f"{file}.json").write_text(json.dumps(content))
    return folder


BURN_IRON = {"resource": "Resource4", "perSecond": 1}
FAULTS = [
    ("generators", "generators.2.cost", {"Resource99": 1}, "cost.Resource99 is an unknown"),
    ("generators", "generators.2.artifact", "Item1", "[2].artifact is an unknown reference"),
    ("generators", "generators.3.codeName", "Resource1", "generators[3].codeName is a duplicate"),
    ("generators", "generators.3.upkeep", BURN_IRON, "upkeep makes a consumption cycle: Resource"),
    ("generators", "generators.4.upkeep", BURN_IRON, "cycle: Resource4 → Resource4"),
    ("generators", "generators.0.costRatio", 0.9, "costRatio must be a number of at least 1"),
    ("generators", "generators.0.upkep", {}, "generators[0].upkep is not a known name"),
    ("resources", "resources.0.icon", "teapot", "resources[0].icon is an unknown reference"),
    ("resources", "resources.0.colour", "url(x)", "resources[0].colour must be a colour"),
    ("items", "groups.0.category", "Hats", "groups[0].category is an unknown reference"),
    ("items", "materials.0.recipe", {"Item1": 0.5}, "recipe.Item1 must be a whole number"),
    ("prestige", "tiers.0.resets", ["cats"], "tiers[0].resets[0] must be one of"),
    ("prestige", "tiers.0.rewards.3.headStarts.0.gives", {"Generator1": 0.5}, "a whole number"),
    ("prestige", "tiers.0.rewards.3.headStarts.0.gives", {"Resource1": 1}, "unknown reference"),
    ("settings", "equipBestWeights", {"cost": 1}, "equipBestWeights.drops is missing"),
    ("characters", "characters.0.effects.0.kind", "luck", "effects[0].kind must be one of"),
    ("achievements", "achievements.2.target", None, "achievements[2].target must be text"),
    ("settings", "click", None, "click is missing"),
]  # fmt: skip


@pytest.mark.parametrize(("file", "path", "value", "message"), FAULTS)
def test_a_fault_is_named_by_file_path_and_cause(tmp_path, file, path, value, message):
    with pytest.raises(DataError) as refusal:
        prepare.check_config(broken(tmp_path, file, path, value))
    assert str(refusal.value).startswith(f"{file}.json: ")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "message"), [('{"a":\n}', "line 2"), ('{"tiers": [], "tiers": []}', "twice")]
)
def test_a_bad_config_fails_the_build(tmp_path, monkeypatch, text, message):
    monkeypatch.setattr(prepare, "CONTENT", shutil.copytree(SPACE, tmp_path / "content"))
    (tmp_path / "content/prestige.json").write_text(text)
    [game] = [game for game in find_games() if game.route == "idle"]
    with pytest.raises(ToolError, match=rf"prestige\.json.*{message}"):
        game.art()
