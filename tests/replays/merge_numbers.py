from pylib import merge_numbers as rules
from pylib.core import RandomStream


def replay(seed):
    stream = RandomStream(seed + 1)
    trace = []
    for pace, rule in (("timed", "double"), ("relaxed", "plus-one")):
        game = rules.new_game(seed, pace, rule)
        while not game.over:
            game, _ = rules.play(game, stream.choice(rules.legal_drops(game)))
            game, _ = rules.play(game, rules.Wait(stream.uniform(1, 4)))
            trace.append([game.score, game.seconds_left, game.moves_left])
        trace.append(game.cells)
    return trace
