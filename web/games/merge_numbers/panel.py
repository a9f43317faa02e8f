"""All that surrounds the board: the scores, the warning, the next row and the buttons."""

from math import ceil

from pylib.merge_numbers import ROWS, Game, Session
from web.games.merge_numbers import wording
from web.games.merge_numbers.looks import numeral, paint_chip
from web.shell.page.dom import Element
from web.shell.page.wording import counted

URGENT_SECONDS = 3


class Panel:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._lanes = root["lanes"].all("i")
        self._chips = root["coming"].all("i")

    def draw(self, session: Session) -> None:
        root, game = self._root, session.game
        score, timed = f"{game.score:,}", game.mode.pace == "timed"
        root["game"].set_attribute("data-status", session.status)
        root["game"].set_attribute("data-pace", game.mode.pace)
        root["score"].set_text(score)
        root["score"].set_style("--length", str(len(score)))
        root["best"].set_text(f"{session.best:,}")
        root["mode"].set_text(wording.mode_name(game.mode).replace(" · ", "\n"))
        root["pause"].set_visible(timed)
        root["undo"].set_visible(not timed)
        # Not `disabled`, which would throw the focus away.
        root["undo"].set_attribute("aria-disabled", not session.past)
        for name in ("pause", "next"):
            root[name].set_attribute("aria-disabled", session.status != "playing")
        root["paused"].set_visible(session.status == "paused")
        root["surface"].set_flag("inert", session.status == "paused")
        self.draw_countdown(game)

    def draw_outlook(self, session: Session) -> None:
        """The parts that must agree with the tiles on show, and so wait for a chain to end."""
        game = session.game
        self._root["caption"].set_text(wording.caption(session))
        self._root["game"].set_attribute("data-room", str(game.room))
        for lane, column in zip(self._lanes, game.columns, strict=True):
            lane.set_attribute("data-room", str(ROWS - len(column)))
        for chip, value in zip(self._chips, game.coming, strict=True):
            chip.set_text(numeral(value))
            paint_chip(chip, value)
        label = f"Coming up: {', '.join(map(str, game.coming))}"
        self._root["coming"].set_attribute("aria-label", label)

    def draw_countdown(self, game: Game) -> None:
        pressure, meter = game.pressure, self._root["meter"]
        if game.mode.pace == "timed":
            text, share = f"{ceil(game.seconds_left)} s", game.seconds_left / pressure.seconds
            urgent = game.seconds_left <= min(URGENT_SECONDS, pressure.seconds / 2)
        else:
            text, share = counted(game.moves_left, "move"), game.moves_left / pressure.moves
            urgent = game.moves_left <= 1
            meter.set_style("--moves", str(pressure.moves))
        self._root["countdown"].set_text(text)
        meter.set_style("--share", f"{min(share, 1):.3f}")
        meter.set_class("urgent", urgent)
