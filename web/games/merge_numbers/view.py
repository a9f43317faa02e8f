"""Turns drops and buttons into actions, and shows the steps that come back."""

from math import ceil
from typing import Any

from pylib import merge_numbers as rules
from pylib.core import DataError, Step
from pylib.merge_numbers import COLUMNS, Event, Game, Merged, Session, Tile
from pylib.merge_numbers.queries import CELLS, Switch, chain_of
from web.games.merge_numbers import wording
from web.games.merge_numbers.cards import Cards
from web.games.merge_numbers.hand import Hand
from web.games.merge_numbers.hints import Hints, joining
from web.games.merge_numbers.panel import URGENT_SECONDS, Panel, offers_daily
from web.games.merge_numbers.playback import Playback
from web.shell.bridge import fresh_seed
from web.shell.host import Host, View
from web.shell.page.clock import Clock
from web.shell.page.keys import add_shortcuts
from web.shell.sound.player import Sound

_OFF_THE_BOARD = -1
_FIRST_CELL = CELLS - COLUMNS
_TICK_SECONDS = 0.2  # the meter's CSS transition takes as long


class MergeView(View):
    def __init__(self, host: Host) -> None:
        self._host = host
        root = host.root
        self._driver = driver = host.drive(rules.RULES, self._show)
        self._sound = Sound(host, "web.games.merge_numbers")
        self._panel, self._hints, self._cards = Panel(root), Hints(root), Cards(host, self._switch)
        self._hand = Hand(host, self)
        self._board = board = self._hand.board
        self._playback = Playback(host, board, self._sound, self._keep_pace, self._on_played_out)
        self._preview: list[Merged] = []
        self._today = Clock()().day
        host.on_click(root["next"], lambda: driver.play(rules.NextRow()))
        host.on_click(root["undo"], self._undo)
        host.on_click(root["pause"], self._pause)
        host.on_click(root["resume"], self._resume)
        host.on_click(root["daily"], self._toggle_daily)
        host.on_click(root["restart"], self._ask_to_restart)
        host.on_click(root["mode"], self._offer_choices)
        host.on_visibility(lambda _: self._look_again())
        add_shortcuts(host.scope, root, {})
        self._hand.follow(driver.state.game)
        self._hand.grid.move_cursor(_FIRST_CELL)
        if "challenge" in host.query:
            self._follow_link(host.query["challenge"])
        self._jump_to(driver.state)

    def describe(self) -> dict[str, Any]:
        board = self._board
        return self._hand.state() | {
            "preview": [merge.grown.value for merge in self._preview],
            "points": board.camera.points(CELLS),
            "drawn": board.drawn(),
            "atRest": not (board.stage.is_awake or self._playback.busy),
            "drawCalls": board.stage.draw_calls,
            "framesDrawn": board.stage.frames_drawn,
            "sound": self._sound.state(),
        }

    def reach(self) -> bool:
        if playing := self._driver.state.status == "playing":
            self._playback.finish()
        return playing

    def picked_up(self, tile: Tile) -> None:
        self._sound.play("pop")

    def aimed(self, tile: Tile | None, target: Tile | None) -> None:
        session, game = self._driver.state, self._driver.state.game
        chain = chain_of(game, tile, target) if tile and target else []
        self._preview = chain = chain if len(chain) > 1 else []
        # Under a warning, the plainest chain may not be the move that saves the game.
        teaching = game.room > 1 and not (session.records.has_chained or self._playback.busy)
        self._hints.show(game, chain, tile, teaching=teaching)
        self._board.spotlight(joining(chain))
        if chain:
            self._host.notices.announce(wording.forecast(game, chain))

    def dropped(self, tile: Tile, onto: Tile | None) -> None:
        self._driver.tick()  # a row may be due, so the tiles' cells are looked up after it
        source, target = (self._hand.cell_of(each) for each in (tile, onto))
        if source is not None:
            self._driver.play(rules.Drop(source, _OFF_THE_BOARD if target is None else target))

    def _undo(self) -> None:
        if (step := self._driver.play(rules.Undo())).accepted:
            self._host.notices.announce(f"Undone. Score {step.state.game.score:,}.")

    def _pause(self) -> None:
        self._driver.play(rules.Pause())
        self._host.root["resume"].node.focus()

    def _resume(self) -> None:
        self._playback.won = False
        self._driver.play(rules.Pause(False))
        self._hand.grid.move_cursor(self._hand.grid.cursor, focus=True)

    def _look_again(self) -> None:
        self._hand.empty()
        self._today = Clock()().day
        self._draw_controls(self._driver.state)

    def _toggle_daily(self) -> None:
        session = self._driver.state
        if offers_daily(session, self._today):
            self._switch(rules.PlayDaily(Clock()().day, session.game.mode.pace))
        else:
            self._switch(rules.PlayOwn(fresh_seed()))

    def _follow_link(self, code: str) -> None:
        self._host.replace_query()  # or a reload would leave whatever is played next
        try:
            self._driver.play(rules.OpenChallenge(code))
        except DataError as error:
            self._host.notices.show(
                f"That challenge link is broken: {error}. Your game is as it was."
            )

    def _ask_to_restart(self) -> None:
        if self._driver.state.game.over:
            self._on_played_out()  # which shows its result again
        else:
            self._offer_choices()

    def _offer_choices(self) -> None:
        self._playback.finish()  # which may open a card of its own
        if self._cards.is_open:
            return
        self._look_again()
        was_paused = self._driver.state.paused
        self._driver.play(rules.Pause(was_paused or self._driver.state.is_on_the_clock))
        self._cards.show_choices(
            self._driver.state, self._today, lambda: self._driver.play(rules.Pause(was_paused))
        )

    def _switch(self, action: Switch) -> None:
        self._driver.play(action)
        self._playback.finish()
        self._board.show(())  # or the old tiles would fly to the new ones' places
        self._look_again()
        self._jump_to(self._driver.state)
        self._hand.grid.move_cursor(_FIRST_CELL, focus=True)
        self._host.notices.announce(f"{wording.run_name(self._driver.state.run)}.")

    def _show(self, before: Session, step: Step[Session, Event]) -> None:
        if not (step.events or step.accepted):
            return
        session, game = step.state, step.state.game
        if step.events:
            self._hand.follow(game)
            self._playback.start(step.events, game.mode)
            self._hand.aim_again()  # a lesson waits for the tiles to land
            self._host.notices.announce(wording.announcement(game, step.events))
        elif _without_clock(game) != _without_clock(before.game):
            self._jump_to(session)
        elif before.paused == session.paused:
            self._count_down(before.game, game)
            return
        self._draw_controls(session)

    def _count_down(self, before: Game, game: Game) -> None:
        self._panel.draw_countdown(game, self._playback.owed)
        left = ceil(game.seconds_left)
        if game.room == 0 and 0 < left < min(ceil(before.seconds_left), URGENT_SECONDS + 1):
            self._sound.play("tick")

    def _draw_controls(self, session: Session) -> None:
        self._host.set_ticking(_TICK_SECONDS if session.is_on_the_clock else None)
        if session.status != "playing":
            self._hand.empty()
        frosted = session.paused and not self._playback.won
        self._panel.draw_controls(session, self._today, frosted=frosted)

    def _keep_pace(self) -> None:
        """The panel shows a chain's gains one by one, as the board does."""
        session, owed = self._driver.state, self._playback.owed
        self._panel.draw_score(session, owed)
        self._panel.draw_countdown(session.game, owed)
        if self._playback.has_caught_up:
            self._panel.draw_outlook(session)

    def _jump_to(self, session: Session) -> None:
        """Show a board that no events lead to."""
        self._hand.follow(session.game)
        self._playback.won = False
        self._playback.finish()
        if not session.game.over and not session.paused:
            self._cards.close()
        self._board.rule = session.game.mode.rule
        self._board.show(session.game.columns)
        self._draw_controls(session)
        self._keep_pace()
        self._on_played_out()

    def _on_played_out(self) -> None:
        session = self._driver.state
        self._hand.aim_again()
        if self._cards.is_open:
            return
        if session.game.over:
            self._cards.show_end(session, self._today, self._undo, self._offer_choices)
        elif self._playback.won and session.paused:
            self._cards.show_win(session, self._resume)


def _without_clock(game: Game) -> Game:
    return game._replace(seconds_left=0)


def mount(host: Host) -> View:
    return MergeView(host)
