import json

from pylib import idle as rules
from pylib.core import RandomStream
from pylib.idle.patch import apply_patch

CONFIG = rules.CONFIG


def random_action(game, stream):
    config = game.config
    generator, item = stream.choice(list(config.generators)), stream.choice(list(config.items))
    character = stream.choice(list(config.characters))
    held = stream.choice(sorted(game.items) or [item])
    worn = stream.choice(game.equipment.get(character, [item]))
    return stream.choice(
        [
            *[rules.Buy(generator)] * 4,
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


def replay(seed):
    stream, game = RandomStream(seed + 1), rules.new_game(CONFIG, seed)
    # The last round is beyond a float, and near the top of what a 32-bit Python allows.
    for wealth in ("1e9", "1e30", "1e424999990"):
        apply_patch(game, {"resources": dict.fromkeys(CONFIG.resources, wealth)})
        for _ in range(60):
            rules.play(game, random_action(game, stream))
            rules.advance(game, stream.choice([0.25, 0.25, 7, 7, 900, 900, 40_000]))
        rules.advance(game, 365 * 86_400)
        saved = rules.SAVE_FORMATS[0].dumps(game)
        rules.play(game, rules.Prestige(stream.choice(list(CONFIG.tiers))))
    return [json.loads(saved), game.points]
