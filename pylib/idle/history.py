"""The few points that the plots are drawn from, spread over the whole game."""

from decimal import Decimal

from pylib.idle.amounts import exact, rough_log10, whole
from pylib.idle.flows import rates_of
from pylib.idle.prestige import part_value
from pylib.idle.state import Game, Sample

MOST_SAMPLES = 20  # every save holds them, and the browser keeps some thirty saves
STEPS_PER_DIGIT = 100
HIGHEST_LEVEL = 9_999_999
_SHORTEST_GAP = 5


@exact
def sample_now(game: Game) -> Sample:
    worth = part_value(game, "resources") + part_value(game, "generators")
    rates = {code: _level(rate) for code, rate in rates_of(game).gross.items()}
    return Sample(whole(game.played), _level(worth), rates)


def record_history(game: Game) -> None:
    history, seconds = game.history, whole(game.played)
    gap = max(_SHORTEST_GAP, seconds // (2 * MOST_SAMPLES))
    if history and seconds < history[-1].seconds + gap:
        return
    history.append(sample_now(game))
    if len(history) > MOST_SAMPLES:
        inner = range(1, len(history) - 1)
        del history[min(inner, key=lambda at: history[at + 1].seconds - history[at - 1].seconds)]


def _level(amount: Decimal) -> int:
    return min(round(STEPS_PER_DIGIT * rough_log10(1 + amount)), HIGHEST_LEVEL)
