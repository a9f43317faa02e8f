"""Tells the player what happened: small things in passing, and an absence in full."""

from decimal import Decimal

from pylib.idle import Report
from pylib.idle.queries import Look, combined, duration, shortages
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Widgets
from web.games.idle.wording import listed
from web.shell.page.wording import counted

_SECONDS_SHOWN = 2.5
_MOST_WAITING = 3
_SECONDS_BETWEEN_DROPS = 20  # late on, loot falls every second, and would never leave the screen


class News:
    def __init__(self, context: Context, widgets: Widgets) -> None:
        self._context, self._widgets = context, widgets
        self._root = context.host.root
        self._toasts: list[Line] = []
        self._count = 0
        self._last_drop: Decimal | None = None
        self._unread: Report | None = None
        context.controls["collect"] = lambda _: self._close_away()

    def tell(self, report: Report) -> None:
        if report.seconds >= self._context.config.settings.away_seconds:
            self.show_report(report)
            return
        if report.found and self._is_worth_a_toast(report):
            (code, count), *others = report.found.items()
            more = f" and {len(others)} more" if others else ""
            text = f"+{self._context.words.amounts({code: count})}{more}"
            self._toasts[1:] = [toast for toast in self._toasts[1:] if toast.tone]  # one find waits
            self._toast(self._context.config.looks[code], text)
        for line in self._headlines(report):
            self._toast(line.look, line.text, line.tone)
            self._context.host.notices.announce(line.text)

    def _is_worth_a_toast(self, report: Report) -> bool:
        if not report.seconds:  # the player's own doing
            return True
        now, last = self._context.game.played, self._last_drop
        if last is not None and last <= now < last + _SECONDS_BETWEEN_DROPS:
            return False
        self._last_drop = now
        return True

    def _toast(self, look: Look | None, text: str, tone: str = "") -> None:
        """They take turns over the title, where they hide no price."""
        self._count += 1
        self._toasts.append(Line(self._count, look, text, tone=tone))
        del self._toasts[1:-_MOST_WAITING]
        if len(self._toasts) == 1:
            self._show_toast()

    def _show_toast(self) -> None:
        self._widgets.lines(self._root["toasts"], self._toasts[:1])
        if self._toasts:
            self._context.host.scope.after(_SECONDS_SHOWN, self._next_toast)

    def _next_toast(self) -> None:
        del self._toasts[0]
        self._show_toast()

    def _headlines(self, report: Report) -> list[Line]:
        if not (report.revealed or report.achieved):
            return []
        config = self._context.config
        joined = [
            code for code, who in config.characters.items() if who.earned_by in report.achieved
        ]
        kinds = {"Discovered": report.revealed, "Achievement": report.achieved, "Joined": joined}
        names = {kind: listed([*map(config.name, codes)]) for kind, codes in kinds.items()}
        return [
            Line(kind, config.looks[codes[-1]], f"{kind}: {names[kind]}", tone="headline")
            for kind, codes in kinds.items()
            if codes
        ]

    def clear(self) -> None:
        """The player has moved on, or the game that the report was about has gone."""
        self._unread = None
        self._root["away"].set_visible(False)

    def show_report(self, report: Report) -> None:
        """It adds to one that is still unread."""
        whole = combined(self._unread, report) if self._unread else report
        if gains := self._gains(whole):
            self._unread, away = whole, duration(int(whole.seconds))
            title = f"You were away for {away}" if whole.seconds else "The skipped time brought"
            lines = self._shortages() + self._headlines(whole) + gains
            self._root["away-title"].set_text(title)
            self._widgets.lines(self._root["away-gains"], lines)
            self._root["away"].set_visible(True)
            self._context.host.notices.announce(f"{title}. {gains[0].figure} {gains[0].text}.")

    def _gains(self, report: Report) -> list[Line]:
        looks, words = self._context.config.looks, self._context.words
        changes = {**report.resources, **{code: Decimal(n) for code, n in report.found.items()}}
        return [
            Line(code, looks[code], looks[code].name, words.signed(change), "loss" * (change < 0))
            for code, change in changes.items()
        ]

    def _shortages(self) -> list[Line]:
        config = self._context.config
        return [
            Line(
                ("shortage", fuel),
                config.looks[fuel],
                f"{config.name(fuel)} ran out: {counted(slowed, 'generator')} "
                f"slowed to {int(100 * pace)}%",
                tone="shortage",
            )
            for fuel, slowed, pace in shortages(self._context.game)
        ]

    def _close_away(self) -> None:
        self.clear()
        self._root["page"].node.focus(preventScroll=True)
