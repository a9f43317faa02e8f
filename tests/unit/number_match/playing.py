"""Shorthand for playing the rules of Numbers, and a slow, plain second opinion on them."""

from functools import cache
from itertools import combinations, count

from hypothesis import strategies as st

from pylib import number_match as rules
from pylib.number_match.patch import patched

boards = st.lists(st.sampled_from([0, 0, 0, 0, *range(1, 10)]), max_size=45).map(bytes)


def cells_of(text):
    """Rows are separated by spaces, and a dot is a cleared cell."""
    return bytes(int(digit) for digit in text.replace(" ", "").replace(".", "0"))


def game_with(cells):
    cells = cells_of(cells) if isinstance(cells, str) else cells
    return patched(rules.new_game(0), {"cells": list(cells)})


def after(game, *actions):
    """A number is a tap on that cell."""
    for action in actions:
        game, _ = rules.play(game, rules.Tap(action) if type(action) is int else action)
    return game


def opened(deal):
    return after(rules.new_game(0), rules.OpenDeal(deal))


def won(game):
    adviser = rules.Adviser()
    while game.status != "won":
        hint = adviser.hint(game)
        assert hint.verdict == "winnable"
        game = after(game, *hint.pair)
    return game


def moved(game, moves=1):
    for _ in range(moves):
        game = after(game, *rules.legal_moves(game.cells)[0])
    return game


def played_out(game):
    while game.status == "playing":
        game = moved(game)
    return game


def stuck(level=8):
    """The first of a level's deals on which always taking the first move gets stuck."""
    games = (played_out(opened(rules.level_deal(level, seed))) for seed in count())
    return next(game for game in games if game.status == "stuck")


def brute_force_moves(cells):
    """The rules as a player would read them, on rows and columns."""
    tiles = {divmod(index, 9): digit for index, digit in enumerate(cells) if digit}
    lines = sorted({row for row, _ in tiles})
    moves = []
    for (row, column), (other_row, other_column) in combinations(tiles, 2):
        one, other = tiles[row, column], tiles[other_row, other_column]
        across = row == other_row and not any(
            (row, between) in tiles for between in range(column + 1, other_column)
        )
        down = column == other_column and not any(
            (between, column) in tiles for between in range(row + 1, other_row)
        )
        wraps = (
            lines.index(other_row) == lines.index(row) + 1
            and not any((row, later) in tiles for later in range(column + 1, 9))
            and not any((other_row, earlier) in tiles for earlier in range(other_column))
        )
        loops = ((row, column), (other_row, other_column)) == (min(tiles), max(tiles))
        if (one == other or one + other == 10) and (across or down or wraps or loops):
            moves.append((row * 9 + column, other_row * 9 + other_column))
    return moves


@cache
def brute_force_winnable(cells):
    return not any(cells) or any(
        brute_force_winnable(bytes(0 if i in pair else digit for i, digit in enumerate(cells)))
        for pair in brute_force_moves(cells)
    )
