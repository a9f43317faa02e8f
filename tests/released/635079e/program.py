"""A program written against this release, through its documented names alone. Never edit it.

`note(place, value)` records a value's shape and returns the value. Nothing here counts on tuning.
"""

import json
from datetime import date
from pathlib import Path

from pylib import core, heartline, idle, merge_numbers, number_match, part_forge


def run(note):
    for play in (forge, merge, numbers, time_and_space, chat, randomness, fields, the_rest):
        play(note)


def save(note, place, save_format, state):
    note("core.SaveFormat", save_format)
    return note(place, save_format.loads(note("core.SaveFormat.dumps", save_format.dumps(state))))


def forge(note):
    def play(action):
        nonlocal game
        game, _ = note("part_forge.play", part_forge.play(game, action))

    board = part_forge.Board(width=360, height=560, tile=62)
    game = note("part_forge.new_game", part_forge.new_game(board, seed=1, best=1))
    note("part_forge.PART_TYPES", part_forge.PART_TYPES)
    note("part_forge.SAVE_FORMATS", part_forge.SAVE_FORMATS)
    for _ in range(12):
        play(part_forge.AddPart())
        for part in game.parts[:2]:
            play(part_forge.Tap(part.id))
        play(part_forge.Tap(None))
    play(part_forge.Resize(part_forge.Board(500, 400, 62)))
    play(part_forge.Reset())


def merge(note):
    def play(action):
        nonlocal game
        game, _ = note("merge_numbers.play", merge_numbers.play(game, action))

    note("merge_numbers.COLUMNS", merge_numbers.COLUMNS)
    note("merge_numbers.ROWS", merge_numbers.ROWS)
    for pace, rule in (("timed", "double"), ("relaxed", "plus-one")):
        game = note("merge_numbers.new_game", merge_numbers.new_game(1, pace=pace, rule=rule))
        play(merge_numbers.Drop(source=0, target=0))
        play(merge_numbers.Wait(seconds=0.5))
        for _ in range(2 * merge_numbers.ROWS):
            for drop in note("merge_numbers.legal_drops", merge_numbers.legal_drops(game))[:1]:
                play(merge_numbers.Drop(drop.source, drop.target))
            play(merge_numbers.NextRow())
            play(merge_numbers.NextRow())
    [save_format] = note("merge_numbers.SAVE_FORMATS", merge_numbers.SAVE_FORMATS)
    stored = Path(__file__).parents[2] / "saves/merge_numbers/merge-v1.json"
    save(note, "merge_numbers.loads", save_format, save_format.loads(stored.read_text("utf-8")))


def numbers(note):
    def play(action):
        nonlocal game
        game, _ = note("number_match.play", number_match.play(game, action))

    note("number_match.COLUMNS", number_match.COLUMNS)
    game = note("number_match.new_game", number_match.new_game(seed=1))
    play(number_match.NewGame(seed=2))
    play(number_match.PlayLevel(level=1, seed=3))
    play(number_match.OpenDeal(note("number_match.level_deal", number_match.level_deal(1, 4))))
    note("number_match.daily_deal", number_match.daily_deal(date(2026, 1, 1)))
    play(number_match.OpenDeal("7-K3F9Q"))
    for cell in (*note("number_match.legal_moves", number_match.legal_moves(game.cells))[0], None):
        play(number_match.Tap(cell))
    for command in ("UNDO", "REDO", "TAKE_HINT", "ADD_ROWS", "RESET"):
        play(getattr(number_match.Command, command))
    adviser = number_match.Adviser()
    while game.status != "won":
        for cell in note("number_match.Adviser.hint", adviser.hint(game)).pair:
            play(number_match.Tap(cell))
    play(number_match.Rewind(turn=0))
    [save_format] = note("number_match.SAVE_FORMATS", number_match.SAVE_FORMATS)
    save(note, "number_match.loads", save_format, game)


def time_and_space(note):
    note("idle.CONFIG", idle.CONFIG)
    note("idle.SAVE_FORMATS", idle.SAVE_FORMATS)
    files = json.loads(Path(__file__).with_name("idle-config.json").read_text("utf-8"))
    config = note("idle.read_config", idle.read_config(files))
    note("idle.Config.name", config.name("Generator1"))
    game = note("idle.new_game", idle.new_game(config, seed=1, clock=0))

    def play(*actions):
        for action in actions:
            note("idle.play", idle.play(game, action))
        note("idle.Game", game)
        note("idle.flows_of", idle.flows_of(game))
        note("idle.quote_generator", idle.quote_generator(game, "Generator2", 5))
        note("idle.quote_craft", idle.quote_craft(game, "Item1", "MAX"))
        note("idle.prospect", idle.prospect(game, "Tier4"))

    play(idle.Buy("Generator1"), *[idle.Generate()] * 20, idle.Buy(generator="Generator1"))
    note("idle.advance", idle.advance(game, seconds=100_000))
    note("idle.catch_up", idle.catch_up(game, clock=200_000_000))
    play(idle.Buy("Generator4"), idle.Buy("Generator3"), idle.SetPaused("Generator1", paused=True))
    play(idle.Craft(item="Item1"), idle.Use(item="Item1"), idle.Craft("Group1Material1"))
    play(idle.SetActive("Character1", active=True), idle.Equip("Character1", "Group1Material1"))
    play(idle.Unequip("Character1", "Group1Material1"), idle.SetMultiplier(multiplier="MAX"))
    play(idle.Prestige(tier="Tier1"))
    save(note, "idle.loads", note("idle.save_format", idle.save_format(config)), game)


def chat(note):
    def play(*actions):
        nonlocal app
        for action in actions:
            app = note("heartline.play", heartline.play(app, action))

    note("heartline.COMPANIONS", heartline.COMPANIONS)
    app = note("heartline.new_app", heartline.new_app(seed=1))
    play(heartline.Filter(type="boyfriend"), heartline.Filter("girlfriend"), heartline.Open("luna"))
    texts = ("My name is Sam and I love jazz", "I hate mornings", "A beach photo, please")
    for text in texts:
        note("heartline.understand", heartline.understand(text))
        play(heartline.Send(text), heartline.Deliver(companion_id="luna"))
    for action in (heartline.QuickAction(category="fun"), heartline.RequestPhoto(text="beach")):
        play(action, heartline.Deliver("luna"))
    note("heartline.transcript", heartline.transcript(app.chat))
    of_app, of_chat, _ = note("heartline.SAVE_FORMATS", heartline.SAVE_FORMATS)
    save(note, "heartline.loads-app", of_app, app)
    save(note, "heartline.loads-chat", of_chat, app.chat)
    play(heartline.Forget(note("heartline.facts", heartline.facts(app.chat.memory))[0].key))
    play(heartline.Reset(), heartline.Back(), heartline.DeleteAll())


def randomness(note):
    stream = note("core.RandomStream.from_text", core.RandomStream.from_text("text"))
    calls = {"bits": (), "fraction": (), "uniform": (1, 2), "below": (5,), "choice": ("abc",)}
    for method, arguments in (calls | {"weighted": ("ab", [1, 2]), "shuffled": ("abc",)}).items():
        note(f"core.RandomStream.{method}", getattr(stream, method)(*arguments))


def fields(note):
    text = '{"count": 2, "share": 0.5, "names": ["a"], "done": true}'
    field = core.Field(note("core.parse_json", core.parse_json(text)))
    note("core.Field.get", field.get("absent"))
    note("core.Field.entries", field.entries(most=9))
    [name] = note("core.Field.items", field["names"].items(most=9))
    note("core.Field.integer", field.get("count").integer())
    note("core.Field.number", field["share"].number())
    note("core.Field.boolean", field["done"].boolean())
    note("core.Field.text", name.text(longest=9))
    note("core.Field.one_of", name.one_of(["a"]))
    try:
        name.fail("is wrong")
    except ValueError as error:
        note("core.Field.fail", error)


def the_rest(note):
    save(note, "core.BACKUP_FORMAT.loads", core.BACKUP_FORMAT, {"merge": {"progress": "Best 8"}})
    assert isinstance(core.load_content("pylib.idle", "settings"), dict)
    note("core.clamped_integer", core.clamped_integer(9, low=0, high=5, fallback=1))
    note("core.clamped_number", core.clamped_number("x", low=0.0, high=5.0, fallback=1.0))
    spring = core.Spring(value=0.0, speed=22.0, damping=1.0)
    spring.target = 1.0
    note("core.Spring.step", spring.step(seconds=0.01))
    note("core.Spring", spring)
    note("core.Spring.jump", spring.jump(value=1.0))
