"""Configs and ready-made games for Time & Space's tests."""

import json
from decimal import Decimal

from pylib import idle
from pylib.idle.patch import apply_patch
from tools.project import ROOT

SPACE = ROOT / "pylib/idle/content"
BAKERY = ROOT / "tests/unit/idle/bakery"
RELEASED = ROOT / "tests/unit/idle/released"  # the content of 635079e
REAL_SAVE = (ROOT / "tests/saves/idle/time-and-space-v1.json").read_text("utf-8")
FORMAT = idle.SAVE_FORMATS[0]


def files_of(folder):
    paths = (path for path in folder.glob("*.json") if "schema" not in path.name)
    return {path.stem: json.loads(path.read_text("utf-8")) for path in paths}


BAKERY_CONFIG = idle.read_config(files_of(BAKERY))
RELEASED_CONFIG = idle.read_config(files_of(RELEASED))


def late_game(config=idle.CONFIG):
    return idle.save_format(config).loads(REAL_SAVE)


def game_with(config=idle.CONFIG, seed=1, *, items=(), multiplier=1, **holdings):
    """A game with no active character and no goal left, so that no bonus or reward intrudes."""
    game = idle.new_game(config, seed)
    game.active, game.achieved, game.items = [], list(config.achievements), dict(items)
    apply_patch(game, {"resources": holdings, "generators": holdings, "multiplier": multiplier})
    return game


def is_close(left, right, digits=15):
    left, right = Decimal(left), Decimal(right)
    return abs(left - right) <= max(abs(left), abs(right), 1) * Decimal(10) ** -digits
