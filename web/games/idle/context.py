"""What every part of the view shares: the game, its words, its history and the way to act."""

from collections.abc import Callable

from pylib.core import Step
from pylib.idle import Action, Game, Report
from pylib.idle.queries import LATEST, Advice, IdleRules, advise
from web.games.idle.archive import Archive, title_of
from web.games.idle.wording import Words
from web.shell.bridge import window
from web.shell.host import Host
from web.shell.page.scope import Callback


class Context:
    def __init__(
        self,
        host: Host,
        rules: IdleRules,
        show: Callable[[Game, Step[Game, Report]], None],
        redraw: Callback,
    ) -> None:
        self.host = host
        self.config = rules.config
        self.words = Words(rules.config)
        self.archive = Archive(host.saves, rules.formats[0])
        had_latest = self.archive.text(LATEST) is not None
        self.driver = host.drive(rules, show)
        # What a tap on each [data-action] does, given the nearest [data-code].
        self.controls: dict[str, Callable[[str], object]] = {}
        self.redraw = redraw
        self._advised: tuple[Game, Advice] | None = None
        self.is_list_held = False  # a finger is among the cards, so no new one may push them down
        self.show_skip: Callable[[Report], None] = lambda _report: None
        self.clear_news: Callback = lambda: None
        if self.archive.text(LATEST) is None and (history := self.archive.entries()):
            host.notices.show(
                f"The {title_of(LATEST)} is {'damaged' if had_latest else 'missing'}, so play goes "
                f"on from the newest good save: {title_of(history[0].label)}, {date_of(self.game)}."
            )

    @property
    def game(self) -> Game:
        return self.driver.state

    @property
    def advice(self) -> Advice:
        """Worked out once a turn, for both the cards and Buy all."""
        if self._advised is None or self._advised[0] is not self.game:
            self._advised = self.game, advise(self.game)
        return self._advised[1]

    def play(self, action: Action) -> Report | None:
        return next(iter(self.driver.play(action).events), None)

    def save_before(self, kind: str, change: Callback) -> None:
        """Keep the game as it is in the history, and only then make a change that ends it."""
        self.driver.tick()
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


def date_of(game: Game) -> str:
    return window.Date.new(float(game.clock)).toLocaleString()
