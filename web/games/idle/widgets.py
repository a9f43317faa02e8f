"""The pieces that every tab is made of. Each is data, and is redrawn only when that changes."""

from collections.abc import Callable, Hashable, Iterable
from operator import itemgetter
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from pylib.idle import Quote
from pylib.idle.queries import TOP, Amounts, Look, duration, held, seconds_until, share
from web.games.idle.context import Context
from web.shell.page.dom import Element, KeyedList


class Line(NamedTuple):
    """An icon, words, and a figure at the far end."""

    key: Hashable
    look: Look | None
    text: str
    figure: str = ""
    tone: str = ""


class Button(NamedTuple):
    action: str
    label: str
    enabled: bool = True
    status: str = ""
    lines: tuple[Line, ...] = ()
    filled: float = 0.0


class Tile(NamedTuple):
    code: str
    look: Look
    badge: str = ""
    caption: str = ""
    effect: str = ""
    note: str = ""
    progress: float | None = None
    lines: tuple[Line, ...] = ()
    button: Button | None = None
    tone: str = ""


class Widgets:
    """Fills containers from the frame's templates. A row's key is its data's first field."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._root = context.host.root
        # Weak, so that the lists inside a row go when the row does.
        self._lists: WeakKeyDictionary[Element, KeyedList[Any]] = WeakKeyDictionary()

    def fill(
        self,
        container: Element,
        template: str,
        draw: Callable[[Element, Any], None],
        rows: Iterable[Any],
    ) -> None:
        keyed = self._lists.get(container)
        if keyed is None:
            twin = Element(container.node)  # a list that held its own key would never go
            keyed = KeyedList(twin, self._root[template], itemgetter(0), draw)
            self._lists[container] = keyed
        keyed.update(rows)

    def lines(self, container: Element, lines: Iterable[Line]) -> None:
        self.fill(container, "line-template", _draw_line, lines)

    def tiles(self, container: Element, tiles: Iterable[Tile]) -> None:
        self.fill(container, "tile-template", self._draw_tile, tiles)

    def button(self, element: Element, button: Button) -> None:
        element.set_attribute("data-action", button.action)
        # Not `disabled`, which would throw the focus out of a button that was just pressed.
        element.set_attribute("aria-disabled", not button.enabled)
        element.set_style("--filled", f"{button.filled:.2f}")
        element["label"].set_text(button.label)
        element["status"].set_text(button.status)
        self.lines(element["price"], button.lines)

    def amount_lines(self, amounts: Amounts, wording: str = "{} {}") -> tuple[Line, ...]:
        looks, words = self._context.config.looks, self._context.words
        return tuple(
            [
                Line(code, looks[code], wording.format(words.amount(amount), looks[code].name))
                for code, amount in amounts.items()
            ]
        )

    def offer(self, action: str, verb: str, quote: Quote, rates: Amounts) -> Button:
        """A button with its price, what is missing, and how long that will take."""
        game, words = self._context.game, self._context.words
        lines, filled = [], 1.0
        for code, amount in quote.price.items():
            look, missing = game.config.looks[code], quote.missing.get(code)
            text = f"{words.amount(amount)} {look.name}"
            if missing:
                filled = min(filled, share(held(game, code), amount))
                lines.append(Line(code, look, text, f"need {words.amount(missing)}", "short"))
            else:
                lines.append(Line(code, look, text))
        label = f"{verb} {quote.units:,}"
        status = self._wait(quote, rates) if quote.missing else ""
        return Button(action, label, not quote.missing, status, tuple(lines), round(filled, 2))

    def _wait(self, quote: Quote, rates: Amounts) -> str:
        if (seconds := seconds_until(quote, rates)) is not None:
            return f"in {duration(seconds)}"
        if TOP in quote.price.values():
            return "out of reach"
        return "no income yet" if quote.missing.keys() <= rates.keys() else "items missing"

    def _draw_tile(self, element: Element, tile: Tile) -> None:
        element.set_attribute("data-code", tile.code)
        element.set_attribute("data-tone", tile.tone)
        draw_look(element, tile.look)
        element["name"].set_text(tile.look.name)
        for part in ("badge", "caption", "effect", "note"):
            element[part].set_text(getattr(tile, part))
        draw_bar(element["bar"], tile.progress)
        self.lines(element["lines"], tile.lines)
        element["offer"].set_visible(tile.button is not None)
        if tile.button:
            self.button(element["offer"], tile.button)


def draw_look(element: Element, look: Look) -> None:
    element.set_style("--hue", look.colour)
    element["icon"].set_attribute("href", f"#idle-{look.icon}")


def draw_bar(bar: Element, progress: float | None) -> None:
    bar.set_visible(progress is not None)
    bar.set_style("--filled", f"{progress or 0:.2f}")


def _draw_line(element: Element, line: Line) -> None:
    if line.look:
        draw_look(element, line.look)
    else:
        element["picture"].set_visible(False)
    element["text"].set_text(line.text)
    element["figure"].set_text(line.figure)
    element.set_attribute("data-tone", line.tone)
