"""The Characters tab: who is active, and what they wear."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from pylib.idle import Equip, SetActive, Unequip
from pylib.idle.queries import Character, active_limit, can_activate, can_wear, is_unlocked
from web.games.idle.context import Context
from web.games.idle.widgets import Button, Tile, Widgets, draw_look
from web.shell.page.dom import Element


class Slot(NamedTuple):
    key: str
    character: str
    category: str
    item: str | None


class CharactersTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._dialog = context.host.root["gear-dialog"]
        self._slots: dict[str, Slot] = {}
        self._chosen = ""
        context.controls |= {
            "activate": lambda code: context.play(SetActive(code, True)),
            "rest": lambda code: context.play(SetActive(code, False)),
            "slot": self._open_slot,
            "equip": self._equip,
            "unequip": self._unequip,
        }

    def draw(self) -> None:
        game = self._context.game
        self._panel["seats"].set_text(f"{len(game.active)} of {active_limit(game)} active")
        rows = [
            (code, self._status(character), self._slots_of(character))
            for code, character in game.config.characters.items()
        ]
        self._slots = {slot.key: slot for _, _, slots in rows for slot in slots}
        self._widgets.fill(self._panel["cards"], "character-template", self._draw_card, rows)
        if self._chosen and self._dialog.node.open:
            self._draw_choices()

    def _status(self, character: Character) -> Button:
        game, code = self._context.game, character.code
        if not is_unlocked(game, code):
            return Button("", "Locked", enabled=False)
        if code in game.active:
            return Button("rest", "Send to rest")
        has_room = can_activate(game, code)
        return Button("activate", "Make active", has_room, "" if has_room else "rest another first")

    def _slots_of(self, character: Character) -> tuple[Slot, ...]:
        game, code = self._context.game, character.code
        worn = game.equipment.get(code, [])
        return tuple(
            Slot(f"{code}:{category}:{number}", code, category, item)
            for category, count in character.slots.items()
            for number, item in zip_longest(
                range(count), [i for i in worn if game.config.items[i].category == category]
            )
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
        card["effect"].set_text(", ".join(map(words.effect, character.effects)))
        goal = config.looks[character.earned_by or code]
        card["unlock"].set_text("" if button.action else f"Earn “{goal.name}”: {goal.description}")
        card["offer"].set_visible(bool(button.action))
        self._widgets.button(card["offer"], button)
        rows = [(*slot, bool(button.action)) for slot in slots]
        self._widgets.fill(card["slots"], "slot-template", self._draw_slot, rows)

    def _draw_slot(self, button: Element, row: tuple[str, str, str, str | None, bool]) -> None:
        key, _, category, item, unlocked = row
        config = self._context.config
        effect = config.items[item].effect if item else None
        draw_look(button, config.looks[item or category])
        button.set_attribute("data-code", key)
        button.set_flag("disabled", not unlocked)
        button.set_class("empty", item is None)
        button["name"].set_text(config.name(item) if item else f"{config.name(category)} slot")
        button["effect"].set_text(self._context.words.effect(effect) if effect else "Empty")

    def _open_slot(self, key: str) -> None:
        self._chosen = key
        self._draw_choices()
        self._dialog.node.showModal()

    def _draw_choices(self) -> None:
        game, config = self._context.game, self._context.config
        _, character, category, worn = self._slots[self._chosen]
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
        effect = game.config.items[code].effect
        badge = "Worn" if button.action == "unequip" else f"×{words.amount(game.items[code])}"
        text = words.effect(effect) if effect else ""
        return Tile(code, game.config.looks[code], badge, effect=text, button=button)

    def _equip(self, item: str) -> None:
        slot = self._slots[self._chosen]
        self._dialog.node.close()
        self._context.play(Equip(slot.character, item, replacing=slot.item))

    def _unequip(self, item: str) -> None:
        self._dialog.node.close()
        self._context.play(Unequip(self._slots[self._chosen].character, item))


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return CharactersTab(context, widgets, panel).draw
