"""Reads items, generates gear from group × material, and reads what drops."""

from decimal import Decimal

from pylib.core import Field
from pylib.idle.amounts import ZERO
from pylib.idle.config.definitions import ITEM_TYPES, Amounts, Artifact, Item, Look, LootTable
from pylib.idle.config.reader import MOST_ENTRIES, Reader, number, positive


def read_items(reader: Reader) -> dict[str, Item]:
    categories = reader.define_all(reader.section("items", "categories"), "category", _as_written)
    materials = reader.define_all(reader.section("items", "materials"), "material", _as_written)
    groups = reader.define_all(reader.section("items", "groups"), "group", _as_written)
    items: dict[str, Item] = {}
    for code, group in groups.items():
        category = _known(group["category"], categories, "category")
        if category["type"].one_of(ITEM_TYPES) == "equipable":
            ladder = category["materials"].items(MOST_ENTRIES, 1)
            steps = [_known(material, materials, "material") for material in ladder]
            items |= _gear(reader, code, group, steps)

    def build(code: str, entry: Field) -> Item:
        group = _known(entry["group"], groups, "group")
        return _listed_item(reader, code, entry, categories[group["category"].text(40)])

    return items | reader.define_all(reader.section("items", "items"), "item", build)


def read_artifacts(reader: Reader) -> dict[str, Artifact]:
    def build(code: str, entry: Field) -> Artifact:
        return Artifact(code, number(entry["value"]), reader.effect(entry["effect"]))

    return reader.define_all(reader.section("drops", "artifacts"), "artifact", build)


def read_loot(reader: Reader) -> dict[str, LootTable]:
    def build(code: str, entry: Field) -> LootTable:
        weights = reader.amounts(entry["weights"], "item") or entry["weights"].fail("is empty")
        return LootTable(
            code,
            requires=reader.optional_reference(entry.get("requires"), "generator"),
            chance=positive(entry["baseChance"]),
            seconds=positive(entry["everySeconds"]),
            weights={item: entry["weights"][item].number(0, 1e9) for item in weights},
        )

    return reader.define_all(reader.section("drops", "lootTables"), "loot table", build)


def read_bundle(reader: Reader, field: Field | None, *kinds: str) -> Amounts:
    """Amounts of resources, and whole numbers of anything else. Resources are read first."""
    bundle = reader.amounts(field, *kinds)
    for code, amount in bundle.items():
        if field and not reader.is_a(code, "resource") and amount != amount.to_integral_value():
            field[code].fail("must be a whole number")
    return bundle


def _as_written(_code: str, entry: Field) -> Field:
    return entry


def _known(field: Field, definitions: dict[str, Field], kind: str) -> Field:
    code = field.text(40)
    if code not in definitions:
        field.fail(f"is an unknown reference: no {kind} is called {code}")
    return definitions[code]


def _gear(reader: Reader, group_code: str, group: Field, ladder: list[Field]) -> dict[str, Item]:
    effects = (reader.effect(group["effect"]), *reader.effects(group.get("moreEffects")))
    shape = reader.looks[group_code]
    pieces: dict[str, Item] = {}
    for material in ladder:
        material_code = material["codeName"].text(40)
        code, finish = group_code + material_code, reader.looks[material_code]
        look = Look(f"{finish.name} {shape.name}", shape.description, shape.icon, finish.colour)
        reader.define(group["codeName"], code, "item", look)
        below = {below: Decimal(material["piecesBelow"].integer(1)) for below in list(pieces)[-1:]}
        pieces[code] = Item(
            code,
            "equipable",
            group["category"].text(40),
            group_code,
            number(material["value"]),
            recipe={**below, **read_bundle(reader, material["recipe"], "resource", "item")},
            effects=tuple(effect.scaled(positive(material["strength"])) for effect in effects),
            material=material_code,
            below=next(iter(below), None),
        )
    return pieces


def _listed_item(reader: Reader, code: str, entry: Field, category: Field) -> Item:
    item_type = category["type"].one_of(ITEM_TYPES)
    effect = entry["effect"] if item_type == "equipable" else entry.get("effect")
    return Item(
        code,
        item_type,
        category["codeName"].text(40),
        entry["group"].text(40),
        number(entry["value"]),
        recipe=read_bundle(reader, entry.get("recipe"), "resource", "item"),
        effects=(reader.effect(effect),) if effect else (),
        seconds=positive(entry["seconds"]) if item_type == "consumable" else ZERO,
    )
