"""Who is active, and what each character wears."""

from pylib.idle.config.definitions import Reward
from pylib.idle.state import Game, add_count


def is_unlocked(game: Game, code: str) -> bool:
    earned_by = game.config.characters[code].earned_by
    return earned_by is None or earned_by in game.achieved


def reward_seats(reward: Reward, points: int) -> int:
    return (
        min(points, reward.most_points) // reward.points_per_seat if reward.points_per_seat else 0
    )


def active_limit(game: Game) -> int:
    earned = sum(
        reward_seats(reward, points)
        for tier, points in game.points.items()
        for reward in game.config.tiers[tier].rewards
    )
    return min(game.config.settings.active_characters + earned, len(game.config.characters))


def can_activate(game: Game, code: str) -> bool:
    has_room = len(game.active) < active_limit(game)
    return code not in game.active and is_unlocked(game, code) and has_room


def has_free_seat(game: Game) -> bool:
    """And someone to fill it."""
    is_free = len(game.active) < active_limit(game)
    return is_free and any(can_activate(game, code) for code in game.config.characters)


def set_active(game: Game, code: str, active: bool) -> bool:
    if active and can_activate(game, code):
        game.active.append(code)
    elif not active and code in game.active:
        game.active.remove(code)
    else:
        return False
    return True


def can_wear(game: Game, character: str, code: str, replacing: str | None = None) -> bool:
    """There must be a free slot of its category, and nobody wears two of one group."""
    items, worn = game.config.items, game.equipment.get(character, [])
    item = items[code]
    if item.type != "equipable" or replacing not in {None, *worn} or code == replacing:
        return False
    alike = [items[other] for other in worn if items[other].category == item.category]
    staying = [other for other in alike if other.code != replacing]
    has_slot = len(staying) < game.config.characters[character].slots.get(item.category, 0)
    is_new = all(other.group != item.group for other in staying)
    return has_slot and is_new and is_unlocked(game, character)


def equip(game: Game, character: str, code: str, replacing: str | None = None) -> bool:
    if code not in game.items or not can_wear(game, character, code, replacing):
        return False
    row = slot_row(game, character, game.config.items[code].category)
    worn = game.equipment.setdefault(character, [])
    slots = game.slots[character] = dict(game.slots.get(character, {}))
    add_count(game.items, code, -1)
    if replacing:
        worn[worn.index(replacing)] = code
        add_count(game.items, replacing, 1)
        slots.pop(replacing, None)
    else:
        worn.append(code)
    slots[code] = row.index(replacing if replacing in row else None)
    return True


def equip_in_slot(game: Game, character: str, code: str, slot: int) -> bool:
    row = slot_row(game, character, game.config.items[code].category)
    if not 0 <= slot < len(row) or not equip(game, character, code, row[slot]):
        return False
    game.slots[character] = game.slots[character] | {code: slot}
    return True


def slot_row(game: Game, character: str, category: str) -> list[str | None]:
    """What is in each of a character's slots of one category."""
    row: list[str | None] = [None] * game.config.characters[character].slots.get(category, 0)
    slots = game.slots.get(character, {})
    for code in game.equipment.get(character, ()):
        if game.config.items[code].category == category:
            slot = slots.get(code, len(row))
            row[slot if slot < len(row) and not row[slot] else row.index(None)] = code
    return row


def unequip(game: Game, character: str, code: str) -> bool:
    if code not in game.equipment.get(character, ()):
        return False
    game.equipment[character].remove(code)
    slots = game.slots.get(character, {})
    game.slots[character] = {other: slot for other, slot in slots.items() if other != code}
    if not game.equipment[character]:
        del game.equipment[character], game.slots[character]
    add_count(game.items, code, 1)
    return True
