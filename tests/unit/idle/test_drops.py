from decimal import Decimal
from statistics import fmean, pvariance

import pytest

from pylib import idle
from pylib.core import RandomStream
from pylib.idle import chance, drops
from pylib.idle.bonuses import artifact_level, artifacts_for_level
from tests.unit.idle.games import game_with


def assert_moments(draws, mean, variance):
    """Within four standard errors. The streams are seeded, so the result never varies."""
    assert abs(fmean(draws) - mean) < 4 * (variance / len(draws)) ** 0.5
    assert abs(pvariance(draws) / variance - 1) < 4 * (3 / len(draws)) ** 0.5


@pytest.mark.parametrize("size", [3, 40, 5000, 10**9])
def test_batch_draws_have_the_right_mean_and_spread(size):
    stream, draws = RandomStream(size), range(1500)
    assert_moments([chance.gamma(stream, size) for _ in draws], size, size)
    assert_moments([chance.poisson(stream, size) for _ in draws], size, size)
    assert_moments([chance.binomial(stream, size, 0.3) for _ in draws], 0.3 * size, 0.21 * size)


def test_artifacts_drop_at_a_tenth_of_the_log_of_purchases_in_ten_minutes():
    found = []
    for seed in range(150):
        game = game_with(seed=seed, Generator1=1000, Generator2=1000, Generator3=1)
        game.active = ["Character2"]  # a drop boost, which is for loot alone
        idle.advance(game, 600 * 40)
        assert game.artifacts.keys() == {"Artifact1"}
        found.append(game.artifacts["Artifact1"])
    assert_moments(found, 40 * 0.3, 40 * 0.3)


def test_loot_drops_at_base_chance_times_the_drop_boost():
    found = []
    for seed in range(150):
        game = game_with(seed=seed)
        game.active = ["Character2"]
        idle.advance(game, 30 * 40)
        assert game.items.keys() <= idle.CONFIG.loot["Loot1"].weights.keys()
        found.append(sum(game.items.values()))
    assert_moments(found, 40 * 0.6 * 2.5, 40 * 0.6 * 2.5)


def test_a_batch_equals_single_drops_in_distribution(monkeypatch):
    def outcomes(batch_size):
        monkeypatch.setattr(drops, "BATCH_SIZE", batch_size)
        games = [game_with(seed=seed + batch_size, Generator2=1000) for seed in range(120)]
        for game in games:
            game.sources["Loot1"] = game.sources["Loot1"]._replace(wait=Decimal(1150))
            idle.advance(game, 60_000)
        # Stardust depends on when each level came, not only on how many drops there were.
        return [
            (game.artifacts["Artifact1"], game.items["Item1"], float(game.resources["Resource1"]))
            for game in games
        ]

    singly, batched = zip(*outcomes(10**6), strict=True), zip(*outcomes(1), strict=True)
    for one, other in zip(singly, batched, strict=True):
        error = ((pvariance(one) + pvariance(other)) / len(one)) ** 0.5
        assert abs(fmean(one) - fmean(other)) < 4 * error
        assert 0.5 < pvariance(one) / pvariance(other) < 2


def test_an_artifact_gains_a_level_when_its_number_doubles():
    assert [artifact_level(count) for count in (0, 1, 2, 3, 4, 7, 8)] == [0, 1, 2, 2, 3, 3, 4]
    for level in range(1, 41):
        fewest = artifacts_for_level(level)
        assert (artifact_level(fewest - 1), artifact_level(fewest)) == (level - 1, level)
    game = game_with(Generator1=2)
    game.artifacts = {"Artifact1": 7}
    assert idle.flows_of(game).net["Resource1"] == Decimal("1.3")
