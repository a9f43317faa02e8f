"""What a turn does not work out again."""

from unittest.mock import Mock

from pylib import idle
from pylib.idle import bonuses, flows, saves
from pylib.idle.queries import advise
from tests.unit.idle.games import FORMAT, late_game


def test_a_tap_works_out_and_spells_only_what_it_changed(monkeypatch):
    game = late_game()
    game.multiplier, game.resources["Resource1"] = 1, game.resources["Resource1"] * 10**9
    idle.play(game, idle.Generate())
    saves._spell_spent.cache_clear()
    FORMAT.dumps(game)
    spies = []
    for module, name in ((bonuses, "_bonuses"), (flows, "_flows"), (saves, "_spell")):
        spies.append(Mock(wraps=getattr(module, name)))
        monkeypatch.setattr(module, name, spies[-1])

    def calls(action):
        step = idle.RULES.step(game, action)
        assert step.accepted
        advise(step.state)
        FORMAT.dumps(step.state)
        return [spy.call_count for spy in spies]

    assert calls(idle.Generate()) == [0, 0, 3]  # stocks, earnings and boosts
    assert calls(idle.Buy("Generator1")) == [0, 1, 3 + 4]
