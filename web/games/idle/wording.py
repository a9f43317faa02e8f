"""The game's numbers and effects as words."""

from decimal import Decimal

from pylib.idle import Config
from pylib.idle.queries import Amounts, Effect, Multiplier, short

_SUBJECTS = {
    "production": "All production",
    "click": "Each click",
    "cost": "Generator costs",
    "upkeep": "Upkeep",
    "drops": "Loot chance",
}
_WAITS = (("h", 3_600, 7_200), ("m", 60, 120), ("s", 1, 0))  # a unit, its seconds, and from when


class Words:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._suffixes = config.settings.suffixes
        energies = [config.name(code) for code, each in config.resources.items() if each.energy]
        self._but_energy = f" except {listed(energies)}" if energies else ""

    def amount(self, amount: Decimal | int, digits: int = 3) -> str:
        return short(Decimal(amount), self._suffixes, digits)

    def signed(self, amount: Decimal) -> str:
        sign = "+" if amount > 0 else "−" if amount else ""
        return sign + short(amount.copy_abs(), self._suffixes, 3)

    def amounts(self, amounts: Amounts | dict[str, int]) -> str:
        name = self._config.name
        return ", ".join(f"{self.amount(amount)} {name(code)}" for code, amount in amounts.items())

    def how_often(self, expected: Decimal, seconds: Decimal | int) -> str:
        """A rate of drops as the rough wait for one, which is easier to picture than 0.0845."""
        wait = seconds / expected
        unit, size = next((unit, size) for unit, size, least in _WAITS if wait >= least)
        return f"every ~{self.amount(max(round(wait / size), 1))}{unit}"

    def factor(self, value: Decimal, *, divides: bool = False, digits: int = 3) -> str:
        return ("÷" if divides else "×") + self.amount(value, digits)

    def bonus(self, effect: Effect) -> str:
        digits = 4 if effect.bonus < 2 else 3  # ×1.005 must not read as ×1
        return self.factor(effect.bonus, divides=effect.kind in {"cost", "upkeep"}, digits=digits)

    def subject(self, effect: Effect) -> str:
        if effect.target is None:
            return _SUBJECTS[effect.kind] + self._but_energy * (effect.kind == "production")
        return f"{self._config.name(effect.target)} {effect.kind}"

    def effect(self, effect: Effect) -> str:
        return f"{self.subject(effect)} {self.bonus(effect)}"

    def effects(self, effects: tuple[Effect, ...]) -> str:
        """Those that differ only in their targets are said as one."""
        alike: dict[tuple[str, Decimal, bool], list[Effect]] = {}
        for effect in effects:
            alike.setdefault((effect.kind, effect.bonus, not effect.target), []).append(effect)
        return "; ".join(map(self._shared_effect, alike.values()))

    def _shared_effect(self, effects: list[Effect]) -> str:
        if len(effects) == 1 or not effects[0].target:
            return "; ".join(map(self.effect, effects))
        names = [self._config.name(effect.target) for effect in effects if effect.target]
        return f"{listed(names)} {self.bonus(effects[0])}"


def multiplier_label(multiplier: Multiplier) -> str:
    for size, suffix in ((1_000_000, "m"), (1_000, "k")):
        if multiplier != "MAX" and multiplier % size == 0:
            return f"{multiplier // size}{suffix}"
    return str(multiplier)


def listed(words: list[str] | tuple[str, ...]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
