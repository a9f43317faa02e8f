"""How a value looks and sounds."""

from functools import cache
from math import ceil

from pylib.core import load_content
from pylib.merge_numbers import ROWS
from pylib.merge_numbers.queries import GOALS, Columns, Rule, rank_of
from web.shell.page.dom import Element

_palette = load_content("web.games.merge_numbers", "palette")
INK: str = _palette["ink"]
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_STEP = 18  # any higher, and the chime would be shrill


@cache
def colour_code(value: int) -> str:
    first, beyond = _palette["fromOne"], _palette["beyond"]
    if value <= len(first):
        return str(_palette["colours"][first[value - 1]])
    doubled = value.bit_count() == 1
    steps = value.bit_length() - len(first).bit_length() if doubled else value - len(first)
    return str(_palette["colours"][beyond[(steps - 1) % len(beyond)]])


@cache
def trim_of(value: int, rule: Rule) -> int:
    """0 for a plain tile, then silver, gold, and from the winning tile on a crown."""
    merges_to_go = rank_of(GOALS[rule], rule) - rank_of(value, rule)
    return sum(merges_to_go <= most for most in (4, 2, 0))


@cache
def numeral(value: int) -> str:
    """A long number breaks at its thousands, into up to three lines, so its digits stay large."""
    digits = str(value)
    width = 4 if len(digits) <= 4 else max(3, ceil(len(digits) / 3))
    ends = range(len(digits), 0, -width)
    return "\n".join(digits[max(end - width, 0) : end] for end in reversed(ends))


def chime_semitones(value: int, rule: Rule) -> int:
    """One step up the music's scale for each merge that the value took."""
    step = rank_of(value, rule) - 2
    octaves, degree = divmod(min(max(step, 0), _HIGHEST_STEP), len(_MAJOR_SCALE))
    return 12 * octaves + _MAJOR_SCALE[degree]


def paint_chip(chip: Element, value: int, rule: Rule) -> None:
    """A tile that CSS draws."""
    chip.set_text(numeral(value))
    paint_face(chip, value, rule)


def paint_face(face: Element, value: int, rule: Rule) -> None:
    face.set_style("--colour", colour_code(value))
    face.set_style("--digits", str(len(numeral(value).rpartition("\n")[2])))
    face.set_attribute("data-trim", str(trim_of(value, rule)))


def put_at(element: Element, x: float, y: float) -> None:
    """In cells, from the board's top left corner."""
    element.set_style("--x", f"{x:.2f}")
    element.set_style("--y", f"{y:.2f}")


def skyline(columns: Columns, x: float) -> int:
    """The y from which a label at `x` hides no tile of that column or its neighbours."""
    return ROWS - max(map(len, columns[max(int(x) - 1, 0) : int(x) + 2]))
