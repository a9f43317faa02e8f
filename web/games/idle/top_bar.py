"""What tops every tab: the purchase multiplier and the resource cards."""

from pylib.idle import SetMultiplier
from pylib.idle.queries import Amounts, rates_of
from web.games.idle.context import Context
from web.games.idle.widgets import Widgets, draw_look
from web.games.idle.wording import multiplier_label
from web.shell.page.dom import Element

ResourceRow = tuple[str, str, str]  # a code name, its total and its rate


class TopBar:
    def __init__(self, context: Context, widgets: Widgets) -> None:
        self._context, self._widgets = context, widgets
        self._root = root = context.host.root
        self._multipliers = {multiplier_label(m): m for m in context.config.settings.multipliers}
        self._drawn_multiplier = ""
        self._net: Amounts = {}
        self._rates: dict[str, str] = {}  # in words
        self._table_open = False
        select = root["multiplier-select"]
        widgets.fill(select, "option-template", _draw_option, zip(self._multipliers))
        context.host.scope.listen(select.node, "change", lambda _: self._choose(select.node.value))
        context.controls |= {"multiplier": self._choose, "details": lambda _: self._toggle_table()}

    def draw(self) -> None:
        game, words, root = self._context.game, self._context.words, self._root
        self._draw_multiplier(multiplier_label(game.multiplier))
        if (net := rates_of(game).net) is not self._net:
            self._net, self._rates = net, {code: f"{words.signed(net[code])}/s" for code in net}
        rows = [
            (code, words.amount(amount), self._rates[code])
            for code, amount in game.resources.items()
            if code in game.revealed
        ]
        if self._table_open:
            self._widgets.fill(root["resource-rows"], "resource-row-template", self._draw_row, rows)
        self._widgets.fill(root["resource-cards"], "resource-card-template", self._draw_row, rows)

    def _draw_row(self, element: Element, row: ResourceRow) -> None:
        code, total, rate = row
        look = self._context.config.looks[code]
        draw_look(element, look)
        element["name"].set_text(look.name)
        element["total"].set_text(total)
        element["rate"].set_text(rate)
        element["rate"].set_class("falling", rate.startswith("−"))

    def _draw_multiplier(self, chosen: str) -> None:
        if chosen != self._drawn_multiplier:
            self._drawn_multiplier = self._root["multiplier-select"].node.value = chosen
            rows = [(label, label == chosen) for label in self._multipliers]
            self._widgets.fill(self._root["multipliers"], "multiplier-template", _draw_choice, rows)

    def _choose(self, label: str) -> None:
        self._context.play(SetMultiplier(self._multipliers[label]))

    def _toggle_table(self) -> None:
        self._table_open = not self._table_open
        self._root["details-toggle"].set_attribute("aria-expanded", self._table_open)
        self._root["resource-table"].set_visible(self._table_open)
        self.draw()


def _draw_option(option: Element, row: tuple[str]) -> None:
    option.set_attribute("value", row[0])
    option.set_text(row[0] if row[0] == "MAX" else f"×{row[0]}")


def _draw_choice(button: Element, row: tuple[str, bool]) -> None:
    label, chosen = row
    button.set_text(label)
    button.set_attribute("data-code", label)
    button.set_attribute("aria-pressed", chosen)
