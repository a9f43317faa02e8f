"""What the rules of every game must do. tests/players/ says how to play each one at random."""

import json
from functools import cache
from importlib import import_module

import pytest

from pylib import idle
from pylib.core import DataError, Rules, replay
from tests.games import GAMES, every_game, player, random_rounds, rules_of

SEEDS = (1, 2024)


@cache
def _rounds(route, seed):
    return random_rounds(next(game for game in GAMES if game.route == route), seed)


def turns(game):
    """Each state that careless play reaches, with the actions that follow it in its round."""
    rules = rules_of(game)
    for seed in SEEDS:
        state = rules.start(seed)
        for patch, actions in _rounds(game.route, seed):
            state = rules.patch(state, patch)
            for number, action in enumerate(actions):
                yield state, actions[number:]
                state = rules.step(state, action).state


def portrait(rules, state):
    saves = {name: json.loads(text) for name, text in rules.dump(state).items()}
    return json.loads(json.dumps([rules.describe(state), saves]))


def after(rules, state, actions):
    for action in actions:
        state = rules.step(state, action).state
    return state


@every_game
def test_a_seed_and_a_json_log_replay_to_the_same_game(game):
    rules, ends = rules_of(game), []
    for seed in SEEDS:
        _, actions = _rounds(game.route, seed)[0]
        log = json.loads(json.dumps([rules.to_json(action) for action in actions]))
        end = portrait(rules, after(rules, rules.start(seed), actions))
        assert portrait(rules, replay(rules, seed, log)) == end
        assert end not in [*ends, portrait(rules, rules.start(seed))]
        ends.append(end)


@every_game
def test_an_action_comes_back_from_json_as_itself(game):
    rules = rules_of(game)
    for _, [action, *_] in turns(game):
        again = rules.from_json(json.loads(json.dumps(rules.to_json(action))))
        assert (type(again), again) == (type(action), action)


@every_game
@pytest.mark.parametrize("data", [None, [], {}, {"action": "Cheat"}, {"action": ["Tap"]}])
def test_json_that_is_no_action_raises_a_data_error(game, data):
    with pytest.raises(DataError):
        rules_of(game).from_json(data)


@every_game
def test_a_saved_game_goes_on_as_the_original_would(game):
    rules, coming_back = rules_of(game), getattr(player(game), "COMING_BACK", [])
    for state, actions in list(turns(game))[::13]:
        loaded, actions = rules.load(rules.dump(state)), [*coming_back, *actions[:8]]
        ends = (portrait(rules, after(rules, each, actions)) for each in (state, loaded))
        assert next(ends) == next(ends)


@every_game
def test_saving_only_what_changed_loses_nothing(game):
    rules, stored, before = rules_of(game), {}, None
    for state, _ in list(turns(game))[:60]:
        stored |= rules.dump(state, before)
        assert rules.dump(state).items() <= stored.items()
        before = state


@every_game
def test_a_step_leaves_its_state_alone_and_a_refused_one_changes_nothing(game):
    rules, verdicts = rules_of(game), set()
    for state, [action, *_] in turns(game):
        before = portrait(rules, state)
        step = rules.step(state, action)
        assert portrait(rules, state) == before
        assert step.accepted or portrait(rules, step.state) == before
        verdicts.add(step.accepted)
    assert verdicts == {True, False}


@every_game
@pytest.mark.parametrize("other", [None, "Tap", (), 3, object()], ids=lambda x: type(x).__name__)
def test_what_is_no_action_raises_a_type_error(game, other):
    rules, package = rules_of(game), import_module(f"pylib.{game.package}")
    state = rules.start(1)
    with pytest.raises(TypeError, match="is not an action"):
        rules.step(state, other)
    if hasattr(package, "play"):
        with pytest.raises(TypeError, match="is not an action"):
            package.play(getattr(state, "game", state), other)


@every_game
def test_spoiling_a_description_or_a_dump_harms_no_game(game):
    rules = rules_of(game)
    for state, _ in list(turns(game))[::40]:
        before = portrait(rules, state)
        vandalise([rules.describe(state), rules.dump(state)])
        assert portrait(rules, state) == before


@every_game
def test_no_optional_method_is_misspelt(game):
    methods = {name for name, value in vars(type(rules_of(game))).items() if callable(value)}
    strays = {name for name in methods - set(dir(Rules)) - {"actions"} if name[0] != "_"}
    assert not strays, "the driver never calls these; start a helper's name with _"


@every_game
def test_nothing_stored_is_no_game(game):
    assert rules_of(game).load({}) is None


def vandalise(value):
    """Empties every list, dict and set that can be reached."""
    if isinstance(value, dict | list | tuple | set):
        for item in list(value.values() if isinstance(value, dict) else value):
            vandalise(item)
        getattr(value, "clear", lambda: None)()


def test_spoiling_an_answer_of_the_idle_game_harms_no_other():
    def answers():
        game = idle.RULES.patch(idle.RULES.start(1), {"generators": {"Generator1": 3}})
        return [
            idle.flows_of(game),
            idle.advance(game.copy(), 600),
            *(idle.quote_generator(game, code, 1) for code in game.config.generators),
            *(idle.quote_craft(game, code, 1) for code in game.config.items),
            *(idle.prospect(game, code) for code in game.config.tiers),
        ]

    before = repr(answers())
    for answer in answers():
        vandalise(answer if isinstance(answer, tuple) else list(vars(answer).values()))
    assert repr(answers()) == before
