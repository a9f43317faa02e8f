"""Two players, and two ways to spend their time: staying, or checking in three times a day."""

from pylib import idle
from pylib.idle import Config
from pylib.idle.achievements import open_achievements
from tools.bots.idle.builds import Estimate, ladders
from tools.bots.idle.diary import DAY, HOUR, Diary

OPENING_SECONDS = 600
_VISIT_HOURS = (0, 5, 13)  # such as 8:00, 13:00 and 21:00
_VISIT_SECONDS = 300
_VISIT_STEP = 60
_STAYING_STEP = 5
_TIDY_SECONDS = 120
_ACTIVE_CLICKS = 2  # a second


class Obvious:
    """Only uses Buy all at MAX, Equip best, its consumables and the highest tier that is ready."""

    title = "obvious"

    def __init__(self, config: Config, seed: int) -> None:
        self.game = idle.new_game(config, seed)
        self.diary = Diary(self.game)
        self.clicks_a_second = 0
        idle.play(self.game, idle.SetMultiplier("MAX"))

    @property
    def now(self) -> int:
        return self.diary.now

    def shop(self) -> bool:
        while not (bought := self.diary.tap(idle.BuyAll())) and not self.game.generators:
            idle.play(self.game, idle.Generate())
        return bought

    def tidy(self) -> None:
        self.dress()
        for code in list(self.game.items):
            if self.game.config.items[code].type == "consumable":
                idle.play(self.game, idle.Use(code))

    def dress(self) -> None:
        self.diary.tap(idle.EquipBest())

    def prestige(self) -> bool:
        tiers = reversed(self.game.config.tiers)
        tier = next((code for code in tiers if idle.prospect(self.game, code).ready), None)
        if tier:
            self.diary.reset(tier)
        return tier is not None


class Planner(Obvious):
    """The same player, but it chooses its crew, and crafts and chooses its kit."""

    title = "planning"

    def dress(self) -> None:
        game = self.game
        idle.play(game, idle.SetMultiplier(1))
        for character, worn in list(game.equipment.items()):
            for code in list(worn):
                idle.play(game, idle.Unequip(character, code))
        build = Estimate(game, self.clicks_a_second).best()
        for code in (*game.active, *build.crew):
            idle.play(game, idle.SetActive(code, code in build.crew))
        for character, group in build.kit:
            for item in ladders(game)[group]:
                if item.code in game.items or idle.play(game, idle.Craft(item.code)):
                    idle.play(game, idle.Equip(character, item.code))
                    break
        idle.play(game, idle.SetMultiplier("MAX"))
        self._craft_boosts()
        self._click_for_achievements()

    def _click_for_achievements(self) -> None:
        """Once a click is worth little, and only for the character that it brings."""
        for achievement in open_achievements(self.game) if self.game.points else ():
            while achievement.measure == "clicks" and achievement.code not in self.game.achieved:
                idle.play(self.game, idle.Generate())

    def _craft_boosts(self) -> None:
        """Not before the last tier, so that the race to it compares crew and kit alone."""
        config = self.game.config
        if list(config.tiers)[-1] in self.game.points:
            for item in config.items.values():
                if item.seconds and any(effect.kind == "production" for effect in item.effects):
                    idle.play(self.game, idle.Craft(item.code))


def stay(player: Obvious, limit: int = 2 * HOUR) -> Diary:
    """Until the first prestige, and on until the value that it gave up is regained."""
    diary, game = player.diary, player.game
    while player.now < limit and not diary.resets:
        _play_on(player, run_began=0)
        player.prestige()
    while player.now < limit and "regained" not in diary.firsts:
        began, tier, value = diary.resets[0]
        _play_on(player, began)
        if idle.prospect(game, tier).value >= value:
            diary.firsts["regained"] = player.now
    return diary


def _play_on(player: Obvious, run_began: int) -> None:
    """Two clicks a second while a run is young. After that, one now and then."""
    player.clicks_a_second = _ACTIVE_CLICKS * (player.now - run_began < OPENING_SECONDS)
    for _ in range(max(player.clicks_a_second * _STAYING_STEP, 1)):
        idle.play(player.game, idle.Generate())
    player.shop()
    if player.now % _TIDY_SECONDS == 0:
        player.tidy()
    player.diary.wait(_STAYING_STEP)


def check_in(player: Obvious, days: int, until: str = "") -> Diary:
    """For so many days, or until something first happens. It can be called again to go on."""
    diary = player.diary
    starts = (day * DAY + hour * HOUR for day in range(days) for hour in _VISIT_HOURS)
    for start in starts:
        if start >= player.now and until not in diary.firsts:
            diary.wait(start - player.now)
            _visit(player)
    return diary


def _visit(player: Obvious) -> None:
    """It stays for five minutes after a reset, and at the start. Otherwise two taps will do."""
    diary, end = player.diary, player.now + _VISIT_SECONDS
    diary.arrive()
    player.tidy()
    is_busy = player.shop()
    diary.note_limits()
    if player.prestige() or not diary.resets:
        player.dress()
        while player.now < end:
            player.shop()
            diary.wait(_VISIT_STEP)
        player.dress()
        is_busy = True
    if is_busy:
        diary.wait(_VISIT_STEP)
        player.shop()
    if isinstance(player, Planner):
        diary.note_builds(_ACTIVE_CLICKS)
