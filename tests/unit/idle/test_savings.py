"""What a turn does not work out again."""

from unittest.mock import Mock

from pylib import idle
from pylib.core import RandomStream
from pylib.idle import advice, bonuses, flows, saves, workforce
from pylib.idle.queries import advise, next_goal, ranked_lots
from tests.unit.idle.games import FORMAT, late_game


def test_a_tap_works_out_and_spells_only_what_it_changed(monkeypatch):
    game = late_game()
    game.multiplier, game.resources["Resource1"] = 1, game.resources["Resource1"] * 10**9
    idle.play(game, idle.Generate())
    advise(game)
    FORMAT.dumps(game)
    spies = []
    for module, name in (
        (bonuses, "_bonuses"),
        (flows, "_rates"),
        (workforce, "full_output"),
        (advice, "_plain_lot"),
        (saves, "_spell"),
    ):
        spies.append(Mock(wraps=getattr(module, name)))
        monkeypatch.setattr(module, name, spies[-1])

    def calls(action):
        step = idle.RULES.step(game, action)
        assert step.accepted
        advise(step.state)
        FORMAT.dumps(step.state)
        return [spy.call_count for spy in spies]

    assert calls(idle.Generate()) == [0, 0, 0, 0, 3]  # stocks, earnings and boosts
    assert calls(idle.Buy("Generator1")) == [0, 1, 1, 1, 3 + 4]


def test_no_figure_depends_on_what_was_asked_before():
    def figures(game):
        return idle.flows_of(game), ranked_lots(game), next_goal(game), FORMAT.dumps(game)

    game, stranger, stream = late_game(), idle.new_game(idle.CONFIG, 1), RandomStream(5)
    game.multiplier, codes = 1, list(game.config.generators)
    for _ in range(60):
        code = codes[stream.below(len(codes))]
        game.resources = {name: stock * 3 * stream.below(4) for name, stock in game.earned.items()}
        actions = (idle.Buy(code), idle.SetPaused(code, code not in game.paused), idle.BuyAll())
        idle.play(game, actions[stream.below(3)])
        step_by_step = figures(game)
        figures(stranger)
        assert figures(game) == step_by_step
