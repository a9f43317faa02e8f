"""Goals that reward once, and the objects that come into view as the player grows."""

from decimal import Decimal

from pylib.idle.amounts import exact
from pylib.idle.bonuses import Bonuses, bonuses_of
from pylib.idle.config.definitions import Achievement, Amounts
from pylib.idle.state import Game, give


def progress_of(game: Game, achievement: Achievement) -> Decimal:
    if achievement.target in game.earned:
        return game.earned[achievement.target]
    if achievement.measure == "artifactKinds":
        return Decimal(len(game.artifacts))
    return Decimal(game.tallies.get(achievement.target or achievement.measure, 0))


def open_achievements(game: Game) -> list[Achievement]:
    return [goal for code, goal in game.config.achievements.items() if code not in game.achieved]


def grant_achievements(game: Game) -> None:
    """One reward may complete another goal."""
    while met := [goal for goal in open_achievements(game) if progress_of(game, goal) >= goal.goal]:
        for achievement in met:
            game.achieved.append(achievement.code)
            give(game, achievement.rewards)


@exact
def needed_to_reveal(game: Game, code: str) -> Amounts:
    """What must still be earned before a generator shows. The first one always does."""
    return _needed(game, code, bonuses_of(game))


def _needed(game: Game, code: str, bonuses: Bonuses) -> Amounts:
    """It goes by today's price, or a generator could be affordable and still hidden."""
    if code == next(iter(game.config.generators)) or code in game.generators:
        return {}
    share = game.config.settings.reveal_share / bonuses.total("cost", (code, None))
    return {
        resource: short
        for resource, cost in game.config.generators[code].cost.items()
        if (short := cost * share - max(game.earned[resource], game.resources[resource])) > 0
    }


@exact
def reveal(game: Game) -> None:
    config, revealed, bonuses = game.config, game.revealed, bonuses_of(game)
    for code in config.generators.keys() - revealed:
        if not _needed(game, code, bonuses):
            generator = config.generators[code]
            revealed.update([code, config.primary], generator.yields, generator.cost)
    revealed.update([code for code, amount in game.resources.items() if amount])
