"""Boards of Merge the Numbers, written as columns from the bottom up."""

from pylib.merge_numbers import COLUMNS, ROWS, RULES, Drop, Pause, legal_drops, new_game, play
from pylib.merge_numbers.state import stacked

SPARE = [3, 3]  # a pair, so that no row arrives for want of one


def cell(column, height):
    return (ROWS - 1 - height) * COLUMNS + column


def cells_of(*columns):
    cells = [0] * (COLUMNS * ROWS)
    for place, column in enumerate(columns):
        for height, value in enumerate(column):
            cells[cell(place, height)] = value
    return cells


def columns_of(cells):
    return [[value for value in cells[place::COLUMNS][::-1] if value] for place in range(COLUMNS)]


def game_of(*columns, pace="timed", rule="double", **fields):
    game = new_game(1, pace, rule)
    return game._replace(columns=stacked(cells_of(*columns), 100), next_id=200, **fields)


def drop(game, source, target):
    return play(game, Drop(cell(*source), cell(*target)))


def after(session, *actions):
    for action in actions:
        session = RULES.step(session, action).state
    return session


def merged(session):
    return after(session, Pause(False), legal_drops(session.game)[0])


def reloaded(session):
    return RULES.load(RULES.dump(session))
