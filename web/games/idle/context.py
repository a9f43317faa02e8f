"""The game being played: its clock, its saves, and the one way that an action reaches it."""

from collections.abc import Callable

from pylib import idle as rules
from pylib.idle import Config, Game, Report
from pylib.idle.save_history import LATEST, is_scheduled_save_due
from web.games.idle.archive import Archive, title_of
from web.games.idle.wording import Words
from web.shell.bridge import document, fresh_seed, window
from web.shell.host import Host
from web.shell.page.scope import Callback
from web.shell.page.wording import counted


class Context:
    def __init__(self, host: Host, config: Config) -> None:
        self.host = host
        self.config = config
        self.words = Words(config)
        self.archive = Archive(host.saves, config, rules.save_format(config))
        self.game = self._resume()
        # What a tap on each [data-action] does, given the nearest [data-code].
        self.controls: dict[str, Callable[[str], object]] = {}
        self.redraw: Callback = lambda: None
        self.on_report: Callable[[Report], None] = lambda _: None
        self.show_gains: Callable[[str, Report], None] = lambda _title, _report: None

    def start(self) -> None:
        host, settings = self.host, self.config.settings
        host.scope.every(settings.tick_seconds, lambda: _if_shown(self.tick))
        host.scope.every(settings.latest_save_seconds, lambda: _if_shown(self._auto_save))
        host.on_visibility(lambda _: _if_shown(self.tick))
        host.before_leaving(self.save)
        self.tick()

    def tick(self) -> None:
        self.catch_up()
        self.redraw()

    def catch_up(self) -> None:
        report = rules.catch_up(self.game, _now())
        if is_scheduled_save_due(self.game, report):
            self.archive.add("scheduled", self.game)
            self.save()
        self.on_report(report)

    def play(self, action: rules.Action) -> Report | None:
        self.catch_up()  # the time so far passes at the old rates
        report = rules.play(self.game, action)
        if report:
            self.save()
            self.on_report(report)
        self.redraw()
        return report

    def save(self) -> None:
        self.archive.save_latest(self.game)
        if self.game.tallies:
            self.host.saves.set_progress(self._progress_line())

    def save_before(self, kind: str, change: Callback) -> None:
        """Keep the game as it is in the history, and only then make a change that ends it."""
        self.catch_up()
        if self.archive.add(kind, self.game):
            change()
        else:
            self.host.confirm(
                "Go on without a save?",
                "The browser would not store a copy of your current game. "
                "To keep one, cancel and export it from the Saves tab.",
                "Go on",
                change,
            )

    def replace(self, game: Game) -> None:
        self.game = game
        self.on_report(rules.catch_up(game, _now()))
        self.save()
        self.redraw()

    def _auto_save(self) -> None:
        self.catch_up()
        self.save()

    def _resume(self) -> Game:
        found = self.archive.newest_good()
        if found is None:
            return rules.new_game(self.config, fresh_seed(), _now())
        label, game = found
        if label != LATEST:
            fault = "is damaged" if self.archive.latest.was_damaged else "is missing"
            self.host.notices.show(
                f"The {title_of(LATEST)} {fault}, so play goes on from the newest good save: "
                f"{title_of(label)}, {date_of(game)}."
            )
        return game

    def _progress_line(self) -> str:
        game = self.game
        found = sum(map(bool, game.earned.values()))
        line = f"{found} of {len(game.earned)} resources"
        points = sum(game.points.values())
        return counted(points, "prestige point") if 0 < points < 10_000 else line


def date_of(game: Game) -> str:
    return str(window.Date.new(float(game.clock)).toLocaleString())


def _if_shown(action: Callback) -> None:
    """A hidden tab rests. The game's clock keeps its place, so its return makes up all the time."""
    if not document.hidden:
        action()


def _now() -> int:
    return int(window.Date.now())
