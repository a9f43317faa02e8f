"""The Characters tab: who is active, and what they wear."""

from collections.abc import Callable
from typing import NamedTuple

from pylib.idle import EquipInSlot, SetActive, Unequip
from pylib.idle.queries import (
    Character,
    active_limit,
    can_activate,
    can_wear,
    is_unlocked,
    slot_row,
)
from web.games.idle.context import Context
from web.games.idle.tabs.outfitting import draw_equip_best, equip_best
from web.games.idle.widgets import Button, Tile, Widgets, draw_look
from web.shell.page.dom import Element


class Slot(NamedTuple):
    key: str
    character: str
    category: str
    number: int
    item: str | None


class CharactersTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._dialog = context.host.root["gear-dialog"]
        self._slots: dict[str, Slot] = {}
        self._chosen = ""  # a slot
        self._incoming = ""  # a character who waits for a seat
        context.controls |= {
            "activate": self._activate,
            "relieve": self._relieve,
            "rest": lambda code: context.play(SetActive(code, False)),
            "slot": self._open_slot,
            "equip-best": lambda _: equip_best(context),
            "equip": self._equip,
            "unequip": self._unequip,
        }

    def draw(self) -> None:
        game = self._context.game
        self._panel["seats"].set_text(f"{len(game.active)} of {active_limit(game)} active")
        draw_equip_best(self._context, self._panel["equip-best"])
        crew = sorted(game.config.characters.values(), key=self._is_locked)
        rows = [(each.code, self._status(each), self._slots_of(each)) for each in crew]
        self._slots = {slot.key: slot for _, _, slots in rows for slot in slots}
        self._widgets.fill(self._panel["cards"], "character-template", self._draw_card, rows)
        if self._chosen and self._dialog.node.open:
            self._draw_choices()

    def _is_locked(self, character: Character) -> bool:
        return not is_unlocked(self._context.game, character.code)

    def _status(self, character: Character) -> Button:
        game, code = self._context.game, character.code
        if not is_unlocked(game, code):
            return Button("", "Locked", enabled=False)
        if code in game.active:
            return Button("rest", "Send to rest")
        return Button("activate", "Make active")

    def _slots_of(self, character: Character) -> tuple[Slot, ...]:
        game, code = self._context.game, character.code
        return tuple(
            Slot(f"{code}:{category}:{number}", code, category, number, item)
            for category in character.slots
            for number, item in enumerate(slot_row(game, code, category))
        )

    def _draw_card(self, card: Element, row: tuple[str, Button, tuple[Slot, ...]]) -> None:
        code, button, slots = row
        config, words = self._context.config, self._context.words
        look, character = config.looks[code], config.characters[code]
        state = {"rest": "Active", "activate": "Resting", "": "Locked"}[button.action]
        draw_look(card, look)
        card.set_attribute("data-code", code)
        card.set_attribute("data-tone", state.lower())
        card["name"].set_text(look.name)
        card["badge"].set_text(state)
        card["note"].set_text(look.description)
        card["effect"].set_text(words.effects(character.effects))
        goal = config.looks[character.earned_by or code]
        card["unlock"].set_text("" if button.action else f"Earn “{goal.name}”: {goal.description}")
        card["slots"].set_visible(bool(button.action))
        slot_names = [f"{count} {config.name(kind)}" for kind, count in character.slots.items()]
        card["slot-counts"].set_text("" if button.action else f"Slots: {', '.join(slot_names)}")
        card["offer"].set_visible(bool(button.action))
        self._widgets.button(card["offer"], button)
        self._widgets.fill(card["slots"], "slot-template", self._draw_slot, slots)

    def _draw_slot(self, button: Element, slot: Slot) -> None:
        key, _, category, _, item = slot
        config = self._context.config
        effects = config.items[item].effects if item else ()
        draw_look(button, config.looks[item or category])
        button.set_attribute("data-code", key)
        button.set_class("empty", item is None)
        button["name"].set_text(config.name(item) if item else f"{config.name(category)} slot")
        button["effect"].set_text(self._context.words.effects(effects) or "Empty")

    def _activate(self, code: str) -> None:
        """With every seat taken, it asks who gives theirs up."""
        game, words = self._context.game, self._context.words
        if can_activate(game, code):
            self._context.play(SetActive(code, True))
            return
        self._incoming, dialog = code, self._context.host.root["seat-dialog"]
        tiles = [
            Tile(
                other,
                game.config.looks[other],
                effect=words.effects(game.config.characters[other].effects),
                button=Button("relieve", "Swap"),
            )
            for other in game.active
        ]
        dialog["title"].set_text(f"Whose seat does {game.config.name(code)} take?")
        self._widgets.tiles(dialog["choices"], tiles)
        dialog.node.showModal()

    def _relieve(self, code: str) -> None:
        self._context.host.root["seat-dialog"].node.close()
        self._context.play(SetActive(code, False))
        self._context.play(SetActive(self._incoming, True))

    def _open_slot(self, key: str) -> None:
        self._chosen = key
        self._draw_choices()
        self._dialog.node.showModal()

    def _draw_choices(self) -> None:
        game, config = self._context.game, self._context.config
        _, character, category, _, worn = self._slots[self._chosen]
        fitting = [
            item.code
            for item in sorted(config.items.values(), key=lambda item: item.value, reverse=True)
            if item.category == category
            and item.code in game.items
            and can_wear(game, character, item.code, worn)
        ]
        tiles = [self._choice(worn, Button("unequip", "Unequip"))] if worn else []
        tiles += [self._choice(code, Button("equip", "Equip")) for code in fitting]
        self._dialog["title"].set_text(f"{config.name(category)} for {config.name(character)}")
        self._dialog["nothing"].set_visible(not fitting)
        self._widgets.tiles(self._dialog["choices"], tiles)

    def _choice(self, code: str, button: Button) -> Tile:
        game, words = self._context.game, self._context.words
        badge = "Worn" if button.action == "unequip" else f"×{words.amount(game.items[code])}"
        text = words.effects(game.config.items[code].effects)
        return Tile(code, game.config.looks[code], badge, effect=text, button=button)

    def _equip(self, item: str) -> None:
        slot = self._slots[self._chosen]
        self._dialog.node.close()
        self._context.play(EquipInSlot(slot.character, item, slot.number))

    def _unequip(self, item: str) -> None:
        self._dialog.node.close()
        self._context.play(Unequip(self._slots[self._chosen].character, item))


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return CharactersTab(context, widgets, panel).draw
