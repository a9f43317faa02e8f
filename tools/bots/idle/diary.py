"""What a bot's game was like: when things first happened, what held it back, what it tapped."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from pylib import idle
from pylib.idle import Game, crew
from pylib.idle.advice import would_starve
from pylib.idle.amounts import TOP, ZERO, exact
from pylib.idle.flows import rates_of
from pylib.idle.fuel import FuelBudget
from pylib.idle.outputs import value_of
from pylib.idle.payback import economy_of
from tools.bots.idle.builds import Estimate

HOUR, DAY = 3600, 86_400


@dataclass
class Run:
    """From one reset to the next."""

    income_at_once: bool
    to_regain: Decimal  # the production that the player found on arriving for the reset
    taps: int = 0  # until it was regained
    fuel_bound: bool = False  # more of a burner could be paid for than fed
    peak_load: Decimal = ZERO  # the most of the fuel supply that was burned


class Diary:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.firsts: dict[str, int] = {}  # the second at which each thing first happened
        self.resets: list[tuple[int, str, Decimal]] = []  # when, which tier, and at what value
        self.runs = [Run(True, ZERO)]
        self.purchase_times: list[int] = []
        self.clicks_to_first_generator = 0
        self.limits: Counter[str] = Counter()  # blocked purchases, by the resource to blame
        self.starved_purchases = 0
        self.helpers: set[str] = set()  # the characters and groups of the best builds
        self.builds_differ: list[bool] = []  # for active and for idle play
        self.boosted_seconds = self.most_boost_held = ZERO
        self._on_arrival = ZERO

    @property
    def now(self) -> int:
        return int(self.game.played)

    def wait(self, seconds: int) -> None:
        self._note_firsts()
        self.boosted_seconds += min(self._boost(held=False), Decimal(seconds))
        if idle.advance(self.game, seconds).found:
            self.firsts.setdefault("drop", self.now)
        self._note_firsts()

    def arrive(self) -> None:
        self._on_arrival = self._production()
        self.most_boost_held = max(self.most_boost_held, self._boost(held=True))

    def tap(self, action: idle.BuyAll | idle.EquipBest) -> bool:
        """A greyed button is not tapped."""
        run, was_fed = self.runs[-1], self._load() <= 1
        if run.to_regain and self._production() >= run.to_regain:
            run.to_regain = ZERO
        run.fuel_bound = run.fuel_bound or self._is_fuel_bound()
        accepted = idle.play(self.game, action) is not None
        run.taps += accepted and bool(run.to_regain)
        if accepted and isinstance(action, idle.BuyAll):
            self._note_purchase(was_fed)
        run.peak_load = max(run.peak_load, self._load())
        return accepted

    def reset(self, tier: str) -> None:
        self._note_firsts()
        self.resets.append((self.now, tier, idle.prospect(self.game, tier).value))
        idle.play(self.game, idle.Prestige(tier))
        income = rates_of(self.game).net[self.game.config.primary] > 0
        self.runs.append(Run(income, self._on_arrival))
        self._note_firsts()

    @exact
    def note_limits(self) -> None:
        """For each generator in view: the resource with the longest wait or, if paid, its fuel."""
        game, budget = self.game, FuelBudget(self.game)
        net = rates_of(game).net
        for code, generator in game.config.generators.items():
            if code in game.revealed:
                missing = idle.quote_generator(game, code, 1).missing
                waits = {r: short / net[r] if net[r] > 0 else TOP for r, short in missing.items()}
                if waits:
                    self.limits[max(waits, key=waits.__getitem__)] += 1
                elif generator.fuel and not budget.allows(code, game.generators.get(code, 0), 1):
                    self.limits[generator.fuel] += 1

    def note_builds(self, active_clicks: int) -> None:
        """Only once there are more characters than seats, so that a crew is a choice."""
        game = self.game
        known = sum(crew.is_unlocked(game, code) for code in game.config.characters)
        if known > crew.active_limit(game):
            parts = []
            for estimate in (Estimate(game, 0), Estimate(game, active_clicks)):
                build = estimate.best()
                self.helpers |= estimate.helpful(build)
                parts.append(sorted([*build.crew, *(group for _, group in build.kit)]))
            self.builds_differ.append(parts[0] != parts[1])

    def _note_purchase(self, was_fed: bool) -> None:
        self.purchase_times.append(self.now)
        self.starved_purchases += was_fed and self._load() > 1
        clicks = self.game.tallies.get("clicks", 0)
        self.clicks_to_first_generator = self.clicks_to_first_generator or clicks

    @exact
    def _load(self) -> Decimal:
        supply, demand, _ = economy_of(self.game)
        return max((demand[fuel] / made for fuel, made in supply.items() if made), default=ZERO)

    def _is_fuel_bound(self) -> bool:
        game = self.game
        burners = [code for code, each in game.config.generators.items() if each.fuel]
        quotes = {code: idle.quote_generator(game, code, "MAX") for code in burners}
        paid = {code: quote.units for code, quote in quotes.items() if not quote.missing}
        return bool(would_starve(game, paid))

    def _production(self) -> Decimal:
        """Without boosts, which come and go."""
        plain = self.game.copy()
        plain.boosts = {}
        return value_of(plain.config, rates_of(plain).gross)

    def _boost(self, *, held: bool) -> Decimal:
        """Seconds of production boost that are running and, if asked, in the inventory too."""
        game, seconds = self.game, ZERO
        for code, item in game.config.items.items():
            if item.seconds and any(effect.kind == "production" for effect in item.effects):
                seconds += game.boosts.get(code, ZERO) + held * item.seconds * game.items.get(
                    code, 0
                )
        return seconds

    def _note_firsts(self) -> None:
        game = self.game
        earned = [code for code, amount in game.earned.items() if amount]
        for key in (*earned, *game.generators, *game.tallies, *game.achieved):
            self.firsts.setdefault(key, self.now)
