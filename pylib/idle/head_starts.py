"""What a run begins with: the prestige rewards that give back some of what a reset takes."""

from pylib.idle.config.definitions import Reward, Tier
from pylib.idle.state import Game


def _gifts_of(reward: Reward, points: int) -> dict[str, int]:
    """Of each thing, the most that any step within reach names."""
    gifts: dict[str, int] = {}
    for step in reward.head_starts:
        if step.points <= min(points, reward.most_points):
            gifts |= {code: max(count, gifts.get(code, 0)) for code, count in step.gifts}
    return gifts


def head_start(game: Game, tier: Tier, points: dict[str, int]) -> dict[str, int]:
    """What follows a reset of one tier, given the points that are then held in all of them."""
    config, gifts = game.config, dict[str, int]()
    taken = {code for part in tier.resets for code in getattr(config, part)}
    for held, count in points.items():
        for reward in config.tiers[held].rewards:
            for code, units in _gifts_of(reward, count).items():
                if code in taken:
                    gifts[code] = max(units, gifts.get(code, 0))
    return gifts


def give_head_start(game: Game, tier: Tier) -> None:
    """Nothing counts as spent on these generators, so they add no value to the next reset."""
    config = game.config
    for code, units in head_start(game, tier, game.points).items():
        if code in config.generators:
            game.generators[code] = units
        else:
            (game.items if code in config.items else game.artifacts)[code] = units
