"""What a player is pointed towards: the milestones, and a first chain."""

from itertools import count, pairwise

from pylib.merge_numbers.merging import merges
from pylib.merge_numbers.rules import legal_drops, new_game
from pylib.merge_numbers.state import COLUMNS, Game, Tile, placed, rank_of, value_at

_RUNGS = 8


def milestones(game: Game) -> list[int]:
    """Some top tiles in order. The next one is always among them, and so is a goal still ahead."""
    rule = game.mode.rule
    reached = max(rank_of(game.top, rule), 1)
    last = max(rank_of(game.goal, rule), reached + 1)
    first = min(reached, last - _RUNGS + 1)
    return [value_at(rank, rule) for rank in (*range(first, first + _RUNGS - 1), last)]


def next_milestone(game: Game) -> int:
    return next(value for value in milestones(game) if value > game.top)


def plainest_chain(game: Game) -> tuple[Tile, Tile] | None:
    """A tile, and an equal on which it would set off a chain that is easy to follow."""
    tiles, chains = placed(game.columns), []
    for source, target in legal_drops(game):
        chain = merges(game.columns, game.mode.rule, tiles[source], tiles[target])
        if len(chain) > 1:
            straight_down = sum(late.gone == early.grown for early, late in pairwise(chain))
            is_on_top = source - COLUMNS not in tiles
            across = abs(source % COLUMNS - target % COLUMNS)  # a long drag shows that any will do
            merits = straight_down, -len(chain), is_on_top, across
            chains.append((merits, (tiles[source], tiles[target])))
    return max(chains)[1] if chains else None


def first_game(seed: int) -> Game:
    """It opens with a tile on top of one column that would run down the whole of another."""
    return next(game for game in map(new_game, count(seed)) if _has_stairs(game))


def _has_stairs(game: Game) -> bool:
    tops = [column[-1].value for column in game.columns]
    return any(
        bottom.value == 2 * middle.value == 4 * top.value and tops.count(top.value) > 1
        for bottom, middle, top in game.columns
    )
