"""Shows a chain before it happens: the one under the held tile, or a first one to try."""

from functools import lru_cache

from pylib.merge_numbers import COLUMNS, Game, Merged, Tile
from pylib.merge_numbers.queries import chain_of, placed, plainest_chain
from web.games.merge_numbers import wording
from web.games.merge_numbers.looks import paint_chip, put_at, skyline
from web.shell.page.dom import Element

_lesson = lru_cache(1)(plainest_chain)


class Hints:
    def __init__(self, root: Element) -> None:
        self._root = root

    def show(self, game: Game, chain: list[Merged], held: Tile | None, *, teaching: bool) -> None:
        """`chain` is the held tile's, if it has one. A lesson's may take its place."""
        root = self._root
        lesson = _lesson(game._replace(seconds_left=0)) if teaching and not chain else None
        if lesson and held in {None, lesson[0]}:
            self._mark(game, chain_of(game, *lesson))
            self._guide(game, *lesson)
        elif chain:
            self._mark(game, chain)
            self._forecast(game, chain)
        else:
            root["marks"].set_visible(False)
        root["guide"].set_visible(lesson is not None and held is None)
        root["forecast"].set_visible(bool(chain))

    def _guide(self, game: Game, tile: Tile, target: Tile) -> None:
        """A finger drags the tile to its target, over and over."""
        guide, (x, y), end = self._root["guide"], _centre(game, tile.id), _centre(game, target.id)
        put_at(guide, x, y)
        guide.set_style("--across", str(end[0] - x))
        guide.set_style("--down", str(end[1] - y))
        paint_chip(self._root["guide-tile"], tile.value, game.mode.rule)

    def _mark(self, game: Game, chain: list[Merged]) -> None:
        """Each tile that joins the chain is ringed, and numbered in its turn."""
        marks = []
        for turn, identity in enumerate(joining(chain)):
            marks.append(mark := self._root["mark"].instantiate())
            put_at(mark, *_centre(game, identity))
            mark.set_style("--turn", str(turn))
        self._root["marks"].node.replaceChildren(*(mark.node for mark in marks))
        self._root["marks"].set_visible(True)

    def _forecast(self, game: Game, chain: list[Merged]) -> None:
        """Over the target's column, where neither the finger nor the bubble hides the chain."""
        root, (x, _) = self._root, _centre(game, chain[0].grown.id)
        put_at(root["forecast"], x, skyline(game.columns, x))
        root["forecast-chain"].set_text(wording.chain_name(len(chain)))
        root["forecast-refund"].set_text(wording.refund(game.mode.pace, chain))
        paint_chip(root["forecast-tile"], max(merge.grown.value for merge in chain), game.mode.rule)


def joining(chain: list[Merged]) -> list[int]:
    """The ids of the tiles that a chain takes in, in order, without the one in the hand."""
    tiles = (tile.id for merge in chain for tile in (merge.gone, merge.grown))
    return list(dict.fromkeys(tiles))[1:]


def _centre(game: Game, identity: int) -> tuple[float, float]:
    cell = next(cell for cell, tile in placed(game.columns).items() if tile.id == identity)
    return cell % COLUMNS + 0.5, cell // COLUMNS + 0.5
