"""The code in a challenge link: `timed_double_12345_00c0ffee` is a mode, a score and a seed."""

from pylib.core import DataError
from pylib.merge_numbers.state import LARGEST_COUNT, PACES, RULES, Game, Mode

_MODES = {f"{pace}_{rule}": Mode(pace, rule) for pace in PACES for rule in RULES}
_SEED_DIGITS = 8


def challenge_code(game: Game) -> str | None:
    """None for a game whose rows cannot be dealt again."""
    if game.seed is None:
        return None
    # The seed comes last and has one width, so that a link that was cut short is noticed.
    return f"{game.mode.pace}_{game.mode.rule}_{game.score}_{game.seed:0{_SEED_DIGITS}x}"


def read_code(code: str) -> tuple[Mode, int, int]:
    """The mode, the score and the seed."""
    # Chat apps take the end of a sentence for part of a link.
    parts = code.lower().strip(" .,!?)").rsplit("_", 2)
    if len(parts) < 3 or len(parts[2]) < _SEED_DIGITS:
        raise DataError("part of it is missing")
    mode, score, seed = parts
    if mode not in _MODES:
        raise DataError("it names a pace or a rule that this game does not have")
    if not score.isdecimal() or len(score) > len(str(LARGEST_COUNT)):
        raise DataError("its score is not a whole number that a game can reach")
    if len(seed) > _SEED_DIGITS or seed.strip("0123456789abcdef"):
        raise DataError("the part that names its rows is damaged")
    return _MODES[mode], min(int(score), LARGEST_COUNT), int(seed, 16)
