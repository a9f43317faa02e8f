"""What there is to play for: the final score, and three stars."""

from typing import NamedTuple

from pylib.number_match.board import tiles_left
from pylib.number_match.rounds import Round

CLEAN_POINTS = 2  # for each tile of the deal
_TARGET_POINTS = 10  # the same
_TARGET_BASE = 30  # so that on a small board a clean finish alone is not enough
_GAP_POINTS = 3  # for each gap that a shape starts with, since pairs score for crossing them
_TILES_A_PRESS = 56  # hardly anyone clears a larger board without Add rows


class Goals(NamedTuple):
    """A round's standing. It has a star for each of `met` once it is won."""

    score: int
    bonus: int  # the part of the score that is for a clean finish
    target: int
    presses: int  # of Add rows, that the third star allows
    met: tuple[bool, bool, bool]  # cleared; the target; no help, and no more presses than that
    lost: tuple[bool, bool, bool]  # which of those no way on from here can meet

    @property
    def stars(self) -> int:
        return sum(self.met) if self.met[0] else 0


def is_clean(played: Round) -> bool:
    return not (played.helped or played.position.presses)


def goals_of(played: Round) -> Goals:
    position, tiles = played.position, tiles_left(played.dealt)
    is_won = not any(position.cells)
    bonus = CLEAN_POINTS * tiles if is_won and is_clean(played) else 0
    score, presses = position.score + bonus, tiles // _TILES_A_PRESS
    target = _TARGET_BASE + _TARGET_POINTS * tiles + _GAP_POINTS * played.dealt.count(0)
    target = round(target, -1)
    is_unaided = not played.helped and position.presses <= presses
    final = score if is_won else position.final_score()
    lost = (False, final is not None and final < target, not is_unaided)
    return Goals(score, bonus, target, presses, (is_won, score >= target, is_unaided), lost)
