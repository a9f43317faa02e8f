"""Boards of Merge the Numbers, written as columns from the bottom up."""

from pylib.merge_numbers import COLUMNS, ROWS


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
