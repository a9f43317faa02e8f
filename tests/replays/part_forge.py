from pylib import part_forge as rules
from pylib.core import RandomStream


def replay(seed):
    stream = RandomStream(seed + 1)
    game = rules.new_game(rules.Board(370, 600, 62), seed)
    trace = []
    for turn in range(200):
        if turn == 150:
            action = rules.Resize(rules.Board(298, 281, 62))
        elif stream.below(4) == 0:
            action = rules.AddPart()
        else:
            action = rules.Tap(stream.choice(game.parts).id)
        game, _ = rules.play(game, action)
        trace.append([game.score, game.best, game.next_level, game.selected_id])
    return {"trace": trace, "parts": game.parts}
