"""One bot that stays, and one that checks in three times a day. Both keep a timeline."""

from decimal import Decimal

from pylib import idle
from pylib.idle import Config
from tools.bots.idle import strategy

HOUR, DAY = 3600, 86_400
OPENING_SECONDS = 600
_VISIT_HOURS = (0, 5, 13)  # such as 8:00, 13:00 and 21:00
_VISIT_SECONDS = 300
_VISIT_STEP = 10
_TIDY_SECONDS = 60


class Bot:
    def __init__(self, config: Config, seed: int) -> None:
        self.game = idle.new_game(config, seed)
        self.firsts: dict[str, int] = {}  # the second at which each thing first happened
        self.resets: list[tuple[int, str, Decimal]] = []  # when, which tier, and at what value
        self.purchase_times: list[int] = []
        self.clicks_to_first_generator = 0

    @property
    def now(self) -> int:
        return int(self.game.played)

    def turn(self, seconds: int, clicks: int) -> None:
        """Click, shop, tidy up once a minute, and let some time pass."""
        game = self.game
        for _ in range(clicks):
            idle.play(game, idle.Generate())
        if strategy.buy_generators(game):
            self.purchase_times.append(self.now)
            self.clicks_to_first_generator = (
                self.clicks_to_first_generator or game.tallies["clicks"]
            )
        if self.now % _TIDY_SECONDS == 0:
            strategy.manage_belongings(game)
        self.wait(seconds)

    def wait(self, seconds: int) -> None:
        self._note()
        if idle.advance(self.game, seconds).found:
            self.firsts.setdefault("drop", self.now)
        self._note()

    def prestige(self) -> None:
        if tier := strategy.best_prestige(self.game):
            self.resets.append((self.now, tier, idle.prospect(self.game, tier).value))
            idle.play(self.game, idle.Prestige(tier))

    def _note(self) -> None:
        game = self.game
        earned = [code for code, amount in game.earned.items() if amount]
        for key in (*earned, *game.generators, *game.tallies, *game.achieved):
            self.firsts.setdefault(key, self.now)


def play_actively(config: Config, seed: int, limit: int = 2 * HOUR) -> Bot:
    """Until the first prestige, and on until the value that it gave up is regained."""
    bot = Bot(config, seed)
    while bot.now < limit and not bot.resets:
        _play_on(bot, run_began=0)
        bot.prestige()
    while bot.now < limit and "regained" not in bot.firsts:
        began, tier, value = bot.resets[0]
        _play_on(bot, began)
        if idle.prospect(bot.game, tier).value >= value:
            bot.firsts["regained"] = bot.now
    return bot


def _play_on(bot: Bot, run_began: int) -> None:
    """Two clicks a second while a run is young. After that, one now and then."""
    if bot.now - run_began < OPENING_SECONDS:
        bot.turn(1, clicks=2)
    else:
        bot.turn(5 - bot.now % 5, clicks=1)


def check_in(config: Config, seed: int, days: int = 10) -> tuple[Bot, list[int]]:
    """Five minutes a visit, until it has every achievement. Also lists the purchases on arrival."""
    bot, bought = Bot(config, seed), []
    for start in (day * DAY + hour * HOUR for day in range(days) for hour in _VISIT_HOURS):
        bot.wait(start - bot.now)
        if start:
            strategy.manage_belongings(bot.game)
            bought.append(strategy.buy_generators(bot.game))
            bot.turn(_VISIT_STEP, clicks=_VISIT_STEP)
            bot.prestige()
        while bot.now < start + _VISIT_SECONDS:
            bot.turn(_VISIT_STEP, clicks=_VISIT_STEP)
        if len(bot.game.achieved) == len(config.achievements):
            break
    return bot, bought
