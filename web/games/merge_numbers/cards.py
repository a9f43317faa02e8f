"""Which card is open, and where its buttons lead: every way from one game to another."""

from collections.abc import Callable
from functools import partial

from pylib import merge_numbers as rules
from pylib.merge_numbers import Mode, Session
from pylib.merge_numbers.queries import Switch
from web.games.merge_numbers import wording
from web.games.merge_numbers.result_card import result_card
from web.shell.bridge import fresh_seed
from web.shell.host import Host
from web.shell.page.dialogs import Dialog
from web.shell.page.scope import Callback
from web.shell.page.wording import counted


class Cards:
    def __init__(self, host: Host, switch: Callable[[Switch], None]) -> None:
        self._host = host
        self._switch = switch
        self._card: Dialog | None = None

    @property
    def is_open(self) -> bool:
        return self._card is not None and self._card.is_open

    def close(self) -> None:
        if self._card:
            self._card.close()

    def show_win(self, session: Session, go_on: Callback) -> None:
        card = self._card = result_card(self._host, session)
        card["endings"].set_visible(False)
        card.closes_on("go-on", go_on)
        card.open(go_on)

    def show_end(self, session: Session, today: int, undo: Callback, choose: Callback) -> None:
        card = self._card = result_card(self._host, session)
        card["go-on"].set_visible(False)
        card["back"].set_visible(bool(session.run.past))
        card.closes_on("back", undo)
        card.closes_on("no")
        if session.run.challenge:
            card["other"].set_text("My game")
            is_old = session.run.is_old_daily(today)
            daily = rules.PlayDaily(today, session.game.mode.pace)
            card["yes"].set_text("Today’s run" if is_old else "Try again")
            card.closes_on("other", partial(self._switch, rules.PlayOwn(fresh_seed())))
            card.closes_on("yes", partial(self._switch, daily if is_old else rules.Retry()))
        else:
            card.closes_on("other", choose)
            card.closes_on("yes", lambda: self._restart(session.game.mode))
        card.open()

    def show_choices(self, session: Session, today: int, dismissed: Callback) -> None:
        game, card = session.game, Dialog(self._host.scope, self._host.root["choice-card"])
        self._card = card
        pace, rule = map(card["form"].node.elements.namedItem, ("pace", "rule"))
        pace.value, rule.value = game.mode

        def mode() -> Mode:
            return Mode._make((pace.value, rule.value))

        def draw_records() -> None:
            card["records"].set_text(_records(session, mode()))
            card["daily-note"].set_text(_daily_note(session, today, mode()))

        draw_records()
        card["warning"].set_text(f"Restart ends this game, at {counted(game.score, 'point')}.")
        card["warning"].set_visible(bool(game.score) and not game.over)
        card["again"].set_visible(session.run.challenge is not None)
        self._list_waiting(card, session)
        card.scope.listen(card["form"].node, "change", lambda _: draw_records())
        card.closes_on("today", lambda: self._switch(rules.PlayDaily(today, mode().pace)))
        card.closes_on("again", partial(self._switch, rules.Retry()))
        card.closes_on("yes", lambda: self._restart(mode()))
        card.closes_on("no", dismissed)
        card.open(dismissed)

    def _list_waiting(self, card: Dialog, session: Session) -> None:
        for place, run in enumerate(session.waiting):
            row = card["waiting"].instantiate()
            row["note"].set_text(f"{wording.run_name(run, dated=True)} · {run.game.score:,}")
            row.set_attribute("data-ref", f"waiting-{place}")
            card["others"].node.append(row.node)
            card.closes_on(f"waiting-{place}", partial(self._switch, rules.Continue(place)))

    def _restart(self, mode: Mode) -> None:
        self._switch(rules.Restart(fresh_seed(), *mode))


def _records(session: Session, mode: Mode) -> str:
    best, top = session.bests.get(mode), session.records.tops.get(mode)
    if not best:
        return "No score in this mode yet"
    return f"Best {best:,}" + (f" · top tile {top:,}" if top else "")


def _daily_note(session: Session, today: int, mode: Mode) -> str:
    daily = session.records.daily.on(today)
    best = daily.bests.get(mode.pace)
    note = wording.day_name(today) + (f" · best {best:,}" if best else "")
    return note + (f" · {daily.streak}-day streak" if daily.streak else "")
