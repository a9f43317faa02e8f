from pylib import number_match as rules
from pylib.core import RandomStream


def replay(seed):
    """Random moves, hints and commands on a level's deal and on a daily one."""
    stream = RandomStream(seed + 1)
    game, adviser, trace = rules.new_game(seed), rules.Adviser(), []
    for deal in (rules.level_deal(6, seed), "2027-03-14"):
        game, _ = rules.play(game, rules.OpenDeal(deal))
        for turn in range(40):
            moves = rules.legal_moves(game.cells)
            if turn in {6, 18}:
                trace.append(adviser.hint(game))
            if not moves:
                game, _ = rules.play(game, rules.Command.ADD_ROWS)
            elif stream.below(8) == 0:
                game, _ = rules.play(game, rules.Command.UNDO)
            else:
                for cell in stream.choice(moves):
                    game, _ = rules.play(game, rules.Tap(cell))
    return {"trace": trace, "save": rules.SAVE_FORMATS[0].dumps(game)}
