"""The Inventory tab: items, crafting and artifacts."""

from collections.abc import Callable
from decimal import Decimal

from pylib.idle import Craft, Use, quote_craft
from pylib.idle.queries import (
    ITEM_TYPES,
    Item,
    LootTable,
    artifact_effect,
    artifact_level,
    artifacts_for_level,
    belongings,
    duration,
    is_open,
    loot_chance,
    pieces_to_make,
    quote_use,
    rates_of,
)
from web.games.idle.context import Context
from web.games.idle.tabs.outfitting import WearerDialog, draw_equip_best, equip_best
from web.games.idle.widgets import Button, Tile, Widgets, draw_look
from web.games.idle.wording import listed
from web.shell.page.dom import Element

_SHELF_ORDER = ("consumable", *ITEM_TYPES)


class InventoryTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        items = context.config.items.values()
        self._shelved = sorted(items, key=_shelf_place)
        self._kept: set[str] = set()
        self._wearers = WearerDialog(context, widgets, self._refocus)
        self._recipes: dict[str, list[Item]] = {}
        for item in items:
            if item.recipe:
                self._recipes.setdefault(item.group, []).append(item)
        self._effects = {item.code: self._effect(item) for item in items}
        self._sections = {
            "items": self._draw_items,
            "crafting": self._draw_crafting,
            "artifacts": self._draw_artifacts,
        }
        self._section, self._group = "items", next(iter(self._recipes), "")
        context.controls |= {
            "section": self._show_section,
            "group": self._show_group,
            "craft": self._craft,
            "use": self._use,
            "wear": self._wearers.show,
            "equip-best": lambda _: equip_best(context),
        }

    def draw(self) -> None:
        for section in self._sections:
            self._panel[section].set_visible(section == self._section)
            self._panel[f"show-{section}"].set_attribute("aria-pressed", section == self._section)
        self._sections[self._section]()
        self._wearers.draw()

    def _draw_items(self) -> None:
        game = self._context.game
        # A consumable keeps its place when it runs out, or the next would slide under the finger.
        self._kept |= {code for code in game.items if game.config.items[code].type == "consumable"}
        shown = [i for i in self._shelved if i.code in game.items or i.code in self._kept]
        self._widgets.tiles(self._panel["held"], map(self._held_tile, shown))
        self._panel["empty"].set_visible(not shown)
        draw_equip_best(self._context, self._panel["equip-best"])
        self._widgets.tiles(self._panel["loot"], map(self._loot_tile, game.config.loot.values()))

    def _held_tile(self, item: Item) -> Tile:
        game, words = self._context.game, self._context.words
        look, category = game.config.looks[item.code], game.config.name(item.category)
        button = None
        if item.type == "consumable":
            quote = quote_use(game, item.code, game.multiplier)
            status = f"need {words.amount(quote.missing[item.code])}" if quote.missing else ""
            button = Button("use", f"Use {quote.units:,}", not quote.missing, status)
        elif item.type == "equipable":
            button = Button("wear", "Equip")
        return Tile(
            item.code,
            look,
            badge=f"×{words.amount(game.items.get(item.code, 0))}",
            caption=category if category.lower() == item.type else f"{category} · {item.type}",
            effect=self._effects[item.code],
            note="" if self._effects[item.code] else look.description,
            button=button,
            tone="" if item.code in game.items else "none-left",
        )

    def _loot_tile(self, table: LootTable) -> Tile:
        game, config = self._context.game, self._context.config
        look = config.looks[table.requires or next(iter(table.weights))]
        look = look._replace(name=config.name(table.code))
        if table.requires and not is_open(game, table):
            known = table.requires in game.revealed
            needs = config.name(table.requires) if known else "an uncharted generator"
            shadow = look if known else look._replace(name="Uncharted")
            return Tile(table.code, shadow, note=f"Drops once you own {needs}.", tone="locked")
        chance, words = loot_chance(game, table), self._context.words
        effect = f"{words.amount(chance)} drops every {duration(table.seconds)}"
        if 0 < chance <= 1:
            effect = f"A drop {words.how_often(chance, table.seconds)}"
        return Tile(
            table.code, look, effect=effect, note=", ".join(map(config.name, table.weights))
        )

    def _draw_crafting(self) -> None:
        game = self._context.game
        least = 1 if game.multiplier == "MAX" else game.multiplier
        groups = [
            (
                group,
                group == self._group,
                any(not quote_craft(game, item.code, least).missing for item in items),
            )
            for group, items in self._recipes.items()
        ]
        self._widgets.fill(self._panel["groups"], "group-template", self._draw_group, groups)
        recipes = self._recipes.get(self._group, [])
        self._widgets.tiles(self._panel["recipes"], map(self._recipe_tile, recipes))

    def _draw_group(self, button: Element, row: tuple[str, bool, bool]) -> None:
        group, chosen, ready = row
        config = self._context.config
        draw_look(button, config.looks[self._recipes[group][-1].code])
        button["name"].set_text(config.name(group))
        button["ready"].set_visible(ready)
        button.set_attribute("data-code", group)
        button.set_attribute("aria-pressed", chosen)

    def _recipe_tile(self, item: Item) -> Tile:
        game, words = self._context.game, self._context.words
        quote = quote_craft(game, item.code, game.multiplier)
        spare, name = game.items.get(item.code, 0), game.config.name
        worn = belongings(game).get(item.code, 0) - spare
        _, *lower = pieces_to_make(game, item.code, quote.units)
        parts = [f"{words.amount(units)} {name(piece.material or '')}" for piece, units in lower]
        return Tile(
            item.code,
            game.config.looks[item.code],
            caption=f"{words.amount(spare)} in your inventory" + f", {worn} worn" * (worn > 0),
            effect=self._effects[item.code],
            note=f"The price includes making {listed(parts)} on the way." if parts else "",
            button=self._widgets.offer("craft", "Craft", quote, rates_of(game).net),
        )

    def _draw_artifacts(self) -> None:
        self._widgets.tiles(self._panel["relics"], map(self._relic, self._context.config.artifacts))

    def _relic(self, code: str) -> Tile:
        game, config, words = self._context.game, self._context.config, self._context.words
        look, count = config.looks[code], game.artifacts.get(code, 0)
        source = next((g.code for g in config.generators.values() if g.artifact == code), "")
        where = config.name(source) if source in game.revealed else "an uncharted generator"
        origin = f"Drops from {where}." if source else "A reward."
        if not count:
            return Tile(code, look._replace(name="Not found"), note=origin, tone="locked")
        level = artifact_level(count)
        reached, coming = artifacts_for_level(level), artifacts_for_level(level + 1)
        return Tile(
            code,
            look,
            badge=f"Level {level}",
            caption=f"{words.amount(count)} held · next level at {words.amount(coming)}",
            effect=words.effect(artifact_effect(config, code, level)),
            note=f"{look.description} {origin}",
            progress=(count - reached) / (coming - reached),
        )

    def _effect(self, item: Item) -> str:
        if item.effects:
            lasting = f" for {duration(item.seconds)}" if item.seconds else ""
            return self._context.words.effects(item.effects) + lasting
        return f"Skips {duration(item.seconds)}, without loot" if item.seconds else ""

    def _show_section(self, section: str) -> None:
        self._section = section
        self.draw()

    def _show_group(self, group: str) -> None:
        self._group = group
        self.draw()

    def _craft(self, code: str) -> None:
        """MAX is often left on from buying, and would turn every scrap into gear for nobody."""
        game, words = self._context.game, self._context.words
        units = quote_craft(game, code, game.multiplier).units
        is_gear = game.config.items[code].type == "equipable"
        if game.multiplier == "MAX" and is_gear and units > len(game.config.characters):
            self._context.host.confirm(
                f"Craft {words.amounts({code: units})}?",
                "That is more than your characters can wear. The Purchase Multiplier is at MAX: "
                "set it to 1 for a single piece.",
                "Craft them all",
                lambda: self._make(code),
            )
        else:
            self._make(code)

    def _make(self, code: str) -> None:
        if self._context.play(Craft(code)):
            self._context.host.notices.announce(f"Crafted {self._context.config.name(code)}")

    def _use(self, code: str) -> None:
        context = self._context
        if report := context.play(Use(code)):
            context.host.notices.announce(f"Used {context.config.name(code)}")
            if not context.config.items[code].effects:
                context.show_skip(report)

    def _refocus(self, code: str) -> None:
        if code not in self._context.game.items:  # its button has gone
            self._panel["show-items"].node.focus(preventScroll=True)


def _shelf_place(item: Item) -> tuple[int, Decimal]:
    """By type, and the best gear first."""
    return _SHELF_ORDER.index(item.type), -item.value * (item.type == "equipable")


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return InventoryTab(context, widgets, panel).draw
