"""All that surrounds the board: the scores, the milestones, the next row and the buttons."""

from math import ceil

from pylib.merge_numbers import ROWS, Game, Merged, Session
from pylib.merge_numbers.queries import milestones, next_milestone
from web.games.merge_numbers import wording
from web.games.merge_numbers.looks import colour_code, paint_chip
from web.shell.page.dom import Element
from web.shell.page.wording import counted

URGENT_SECONDS = 3
_CRAMPED_ROOM = 2  # with more, a row is no cause for alarm


def offers_daily(session: Session, today: int) -> bool:
    """Otherwise its button leads back to the player's own game."""
    return session.run.challenge is None or session.run.is_old_daily(today)


class Panel:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._lanes = root["lanes"].all("i")
        self._chips = root["coming"].all("i")
        self._rungs = root["ladder"].all("i")
        self._ladder_shown: object = None

    def draw_controls(self, session: Session, today: int, *, frosted: bool) -> None:
        root, daily = self._root, offers_daily(session, today)
        timed = session.game.mode.pace == "timed"
        root["game"].set_attribute("data-status", session.status)
        root["game"].set_attribute("data-pace", session.game.mode.pace)
        root["mode"].set_text(wording.run_name(session.run).replace(" · ", "\n"))
        root["pause"].set_visible(timed)
        root["undo"].set_visible(not timed)
        root["daily"].set_text("Daily" if daily else "My game")
        root["daily"].set_class("unplayed", daily and not session.records.daily.on(today).bests)
        # Not `disabled`, which would throw the focus away.
        root["undo"].set_attribute("aria-disabled", not session.run.past)
        for name in ("pause", "next"):
            root[name].set_attribute("aria-disabled", session.status != "playing")
        root["paused"].set_visible(frosted)
        root["surface"].set_flag("inert", frosted)

    def draw_score(self, session: Session, owed: list[Merged]) -> None:
        root, points = self._root, session.game.score - sum(merge.points for merge in owed)
        label, mark = wording.mark_to_beat(session)
        root["score"].set_text(score := f"{points:,}")
        root["score"].set_style("--length", str(len(score)))
        root["best-label"].set_text(label)
        if not owed:
            root["best"].set_text(f"{mark:,}")

    def draw_countdown(self, game: Game, owed: list[Merged]) -> None:
        """What chains have earned beyond a full countdown runs a second lap, in gold."""
        meter, held_back = self._root["meter"], sum(merge.refund for merge in owed)
        if game.mode.pace == "timed":
            left, full = max(game.seconds_left - held_back, 0), game.pressure.seconds
            text, urgent = f"{ceil(left)} s", left <= min(URGENT_SECONDS, full / 2)
        else:
            left, full = max(game.moves_left - held_back, 0), game.pressure.moves
            text, urgent = counted(int(left), "move"), left <= 1
            meter.set_style("--moves", str(full))
        self._root["countdown"].set_text(text)
        meter.set_style("--laps", f"{min(left / full, 2):.3f}")
        meter.set_class("urgent", urgent and game.room <= _CRAMPED_ROOM)

    def draw_outlook(self, session: Session) -> None:
        """The parts that must agree with the tiles on show, and so wait for a chain to end."""
        game = session.game
        self._root["caption"].set_text(wording.caption(session))
        self._root["game"].set_attribute("data-room", str(game.room))
        for lane, column in zip(self._lanes, game.columns, strict=True):
            lane.set_attribute("data-room", str(ROWS - len(column)))
        for chip, value in zip(self._chips, game.coming, strict=True):
            paint_chip(chip, value, game.mode.rule)
        label = f"Coming up: {', '.join(map(str, game.coming))}"
        self._root["coming"].set_attribute("aria-label", label)
        if self._ladder_shown != (game.mode, game.top):
            self._ladder_shown = game.mode, game.top
            self._draw_ladder(game)

    def _draw_ladder(self, game: Game) -> None:
        top, coming = game.top, next_milestone(game)
        for rung, value in zip(self._rungs, milestones(game), strict=True):
            rung.set_text(wording.short_number(value))
            rung.set_style("--colour", colour_code(value))
            state = "reached" if value <= top else "next" if value == coming else "ahead"
            rung.set_attribute("data-rung", state)
            rung.set_class("goal", value == game.goal)
        label = f"Top tile {top:,}. Next: {coming:,}. {game.goal:,} wins."
        self._root["ladder"].set_attribute("aria-label", label)
