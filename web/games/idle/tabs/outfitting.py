"""Ways to put gear on that start from the gear: Equip best, and choosing who wears a piece."""

from collections.abc import Callable

from pylib.idle import EquipBest, EquipInSlot
from pylib.idle.queries import can_wear, has_better_gear, is_unlocked, slot_row
from web.games.idle.context import Context
from web.games.idle.widgets import Widgets, draw_look
from web.shell.page.dom import Element

Place = tuple[str, str | None, bool]  # "character:slot", what is in it, and whether this fits


def equip_best(context: Context) -> None:
    if context.play(EquipBest()):
        context.host.notices.announce("Your active characters now wear your best gear.")


def draw_equip_best(context: Context, button: Element) -> None:
    would_change = has_better_gear(context.game)
    button.set_attribute("aria-disabled", not would_change)
    button.set_class("primary", would_change)


class WearerDialog:
    def __init__(self, context: Context, widgets: Widgets, worn: Callable[[str], None]) -> None:
        self._context, self._widgets, self._worn = context, widgets, worn
        self._dialog = context.host.root["wearer-dialog"]
        self._item = ""
        context.controls["wear-here"] = self._equip

    def show(self, item: str) -> None:
        self._item = item
        self._fill()
        self._dialog.node.showModal()

    def draw(self) -> None:
        if self._item and self._dialog.node.open:
            self._fill()

    def _fill(self) -> None:
        game, item = self._context.game, self._context.config.items[self._item]
        known = [code for code in game.config.characters if is_unlocked(game, code)]
        rows = [
            (code, code in game.active, places)
            for code in sorted(known, key=lambda code: code not in game.active)
            if (places := self._places(code, item.category))
        ]
        self._dialog["title"].set_text(f"Who wears the {game.config.name(item.code)}?")
        self._dialog["effect"].set_text(self._context.words.effects(item.effects))
        self._widgets.fill(self._dialog["wearers"], "wearer-template", self._draw_wearer, rows)

    def _places(self, character: str, category: str) -> tuple[Place, ...]:
        game = self._context.game
        return tuple(
            (f"{character}:{slot}", worn, can_wear(game, character, self._item, worn))
            for slot, worn in enumerate(slot_row(game, character, category))
        )

    def _draw_wearer(self, element: Element, row: tuple[str, bool, tuple[Place, ...]]) -> None:
        code, is_active, places = row
        look = self._context.config.looks[code]
        draw_look(element, look)
        element["name"].set_text(look.name)
        element["state"].set_text("Active" if is_active else "Resting")
        self._widgets.fill(element["slots"], "slot-template", self._draw_place, places)

    def _draw_place(self, button: Element, place: Place) -> None:
        key, worn, fits = place
        config = self._context.config
        draw_look(button, config.looks[worn or self._item])
        button.set_attribute("data-action", "wear-here")
        button.set_attribute("data-code", key)
        button.set_flag("disabled", not fits)
        button.set_class("empty", worn is None)
        button["name"].set_text(config.name(worn) if worn else "Empty slot")
        button["effect"].set_text(("Swap" if worn else "Equip here") if fits else "One of a group")

    def _equip(self, key: str) -> None:
        character, _, slot = key.partition(":")
        self._dialog.node.close()
        if self._context.play(EquipInSlot(character, self._item, int(slot))):
            name = self._context.config.name
            self._context.host.notices.announce(f"{name(character)} wears the {name(self._item)}")
            self._worn(self._item)
