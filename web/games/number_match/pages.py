"""The menu's three ways to choose a puzzle: the level map, the shapes and the calendar."""

from datetime import date

from pylib.number_match import SHAPES, Best, Game
from pylib.number_match.queries import HIGHEST_LEVEL, MONTHS, begun_round, puzzle_of, tiles_left
from web.games.number_match import words
from web.games.number_match.pictures import draw_picture
from web.shell.page.dom import Element

LEVELS_A_PAGE = 20
_SEASONS = 4


def month_number(day: date) -> int:
    return day.year * 12 + day.month - 1


def draw_levels(page: Element, game: Game, number: int) -> None:
    first, reached = number * LEVELS_A_PAGE + 1, game.record.level
    levels = range(first, min(first + LEVELS_A_PAGE, HIGHEST_LEVEL + 1))
    bests = [game.record.best(str(level)) for level in levels]
    _draw_heading(page, f"Levels {first}–{levels[-1]}", bests, number > 0, reached > levels[-1])
    page.set_attribute("data-season", str(number % _SEASONS))
    for level, best in zip(levels, bests, strict=True):
        stop = _add_choice(page, game, best, f"Level {level}", is_open=level <= reached)
        stop["name"].set_text(str(level))
        stop.set_flag("data-next", level == reached)


def draw_shapes(page: Element, game: Game, _number: int) -> None:
    bests = [game.record.best(puzzle) for puzzle in SHAPES]
    _draw_heading(page, "Shapes", bests, False, False)
    for shape, best in zip(SHAPES.values(), bests, strict=True):
        card = _add_choice(page, game, best, f"{shape.name}, {shape.grade}")
        card["name"].set_text(shape.name)
        card["grade"].set_text(shape.grade)
        draw_picture(card["picture"], shape.tints)


def draw_month(page: Element, game: Game, number: int) -> None:
    today, (year, month) = game.today, divmod(number, 12)
    first = date(year, month + 1, 1)
    ordinals = range(first.toordinal(), first.toordinal() + 31)
    days = [day for day in map(date.fromordinal, ordinals) if day.month == first.month]
    bests = [game.record.best(day.isoformat()) for day in days]
    _draw_heading(page, f"{MONTHS[month]} {year}", bests, year > 1, number < month_number(today))
    page["choices"].set_style("--first", str(first.isoweekday()))
    for day, best in zip(days, bests, strict=True):
        cell = _add_choice(page, game, best, f"{MONTHS[month]} {day.day}", is_open=day <= today)
        cell["name"].set_text(str(day.day))
        cell.set_flag("data-next", day == today)
    best, streak = game.record.best(today.isoformat()), game.record.streak(today)
    page["today"].set_attribute("data-puzzle", best.puzzle)
    verb = "Continue" if begun_round(game, best.puzzle) else "Replay" if best.stars else "Play"
    page["today"].set_text(f"{verb} today’s board")
    page["streak"].set_text(f"{streak:,}")
    page["streak-unit"].set_text("day in a row" if streak == 1 else "days in a row")


def _draw_heading(page: Element, title: str, bests: list[Best], earlier: bool, later: bool) -> None:
    page["heading"].set_text(title)
    page["tally"].set_text(f"{sum(best.stars for best in bests)} of {3 * len(bests)} stars")
    page["earlier"].set_attribute("aria-disabled", not earlier)
    page["later"].set_attribute("aria-disabled", not later)
    page["choices"].node.replaceChildren()


def _add_choice(page: Element, game: Game, best: Best, name: str, is_open: bool = True) -> Element:
    item = page["choice"].instantiate()
    button = item["button"]
    button.set_attribute("data-puzzle", best.puzzle)
    label = f"{name}, {words.best_of(best)}" if best.stars else name
    if not is_open:
        button.set_flag("disabled", True)
    elif best.stars:
        button.set_attribute("data-stars", str(best.stars))
        button["best"].set_text(f"{best.score:,}" if best.score else "")
    if is_open and (begun := begun_round(game, best.puzzle)):
        left = f"{tiles_left(begun.cells)} left"
        label += f", {left}"
        button.set_flag("data-begun", True)
        button["best"].set_text(left)
    button.set_attribute("aria-label", label)
    if best.puzzle == puzzle_of(game.deal):
        button.set_attribute("aria-current", True)
    page["choices"].node.append(item.node)
    return button
