"""Draws for a Poisson process, from their true distributions and in a few steps at any size."""

import math

from pylib.core import RandomStream

_FEW = 12  # below this, counting one by one is quicker


def exponential(stream: RandomStream) -> float:
    """The wait for one drop, where one is expected in each unit of time."""
    return -math.log((stream.bits() + 0.5) / 2**32)


def gamma(stream: RandomStream, count: int) -> float:
    """The wait for `count` drops, by Marsaglia and Tsang's method."""
    shifted = count - 1 / 3
    spread = 1 / math.sqrt(9 * shifted)
    while True:
        normal = math.sqrt(2 * exponential(stream)) * math.cos(math.tau * stream.fraction())
        cube = (1 + spread * normal) ** 3
        if cube > 0:
            odds = normal * normal / 2 + shifted * (1 - cube + math.log(cube))
            if -exponential(stream) < odds:
                return shifted * cube


def binomial(stream: RandomStream, trials: int, chance: float) -> int:
    """How many of `trials` uniform points lie below `chance`, found by placing one near it."""
    below = 0
    while trials > _FEW:
        rank = min(max(int((trials + 1) * chance), 1), trials)
        left = gamma(stream, rank)
        point = left / (left + gamma(stream, trials + 1 - rank))
        if point < chance:
            below, trials, chance = below + rank, trials - rank, (chance - point) / (1 - point)
        else:
            trials, chance = rank - 1, chance / point
    return below + sum(stream.fraction() < chance for _ in range(trials))


def poisson(stream: RandomStream, expected: float) -> int:
    """How many drops come where `expected` are expected."""
    count = 0
    while expected > _FEW:
        batch = int(expected)
        wait = gamma(stream, batch)
        if wait > expected:
            return count + binomial(stream, batch - 1, expected / wait)
        count, expected = count + batch, expected - wait
    while (expected := expected - exponential(stream)) > 0:
        count += 1
    return count
