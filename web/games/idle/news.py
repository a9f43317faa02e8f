"""Tells the player what happened: small things in passing, and an absence in full."""

from pylib.idle import Report
from pylib.idle.queries import Look, duration
from web.games.idle.context import Context
from web.games.idle.widgets import Line, Widgets

_SECONDS_SHOWN = 4
_MOST_SHOWN = 3


class News:
    def __init__(self, context: Context, widgets: Widgets) -> None:
        self._context, self._widgets = context, widgets
        self._root = context.host.root
        self._toasts: list[Line] = []
        self._count = 0
        context.controls["collect"] = lambda _: self._close_away()

    def tell(self, report: Report) -> None:
        if report.seconds >= self._context.config.settings.away_seconds:
            self.show_gains(f"You were away for {duration(int(report.seconds))}", report)
            return
        if report.found:
            (code, count), *others = report.found.items()
            more = f" and {len(others)} more" if others else ""
            text = f"+{self._context.words.amounts({code: count})}{more}"
            self._toasts = [toast for toast in self._toasts if toast.tone]  # one find at a time
            self._toast(self._context.config.looks[code], text)
        for line in self._headlines(report):
            self._toast(line.look, line.text, "headline")
            self._context.host.notices.announce(line.text)

    def _toast(self, look: Look | None, text: str, tone: str = "") -> None:
        self._count += 1
        toast = Line(self._count, look, text, tone=tone)
        self._set_toasts([*self._toasts, toast][-_MOST_SHOWN:])
        self._context.host.scope.after(
            _SECONDS_SHOWN, lambda: self._set_toasts([t for t in self._toasts if t is not toast])
        )

    def _set_toasts(self, toasts: list[Line]) -> None:
        self._toasts = toasts
        self._widgets.lines(self._root["toasts"], toasts)

    def _headlines(self, report: Report) -> list[Line]:
        config = self._context.config
        joined = [
            code for code, who in config.characters.items() if who.earned_by in report.achieved
        ]
        kinds = {"Discovered": report.revealed, "Achievement": report.achieved, "Joined": joined}
        return [
            Line(("headline", code), config.looks[code], f"{kind}: {config.name(code)}")
            for kind, codes in kinds.items()
            for code in codes
        ]

    def show_gains(self, title: str, report: Report) -> None:
        looks, words = self._context.config.looks, self._context.words
        gains = [(code, words.signed(change)) for code, change in report.resources.items()]
        gains += [(code, f"+{words.amount(count)}") for code, count in report.found.items()]
        lines = [Line(code, looks[code], looks[code].name, figure) for code, figure in gains]
        if lines:
            self._root["away-title"].set_text(title)
            self._widgets.lines(self._root["away-gains"], self._headlines(report) + lines)
            self._root["away"].set_visible(True)
            self._context.host.notices.announce(f"{title}. {lines[0].figure} {lines[0].text}.")

    def _close_away(self) -> None:
        self._root["away"].set_visible(False)
        self._root["page"].node.focus(preventScroll=True)
