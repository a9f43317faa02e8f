"""Turns the JSON files of a config into game objects, or says what is wrong with them."""

from collections.abc import Mapping

from pylib.idle.amounts import exact
from pylib.idle.config import economy, items, progress
from pylib.idle.config.definitions import Config
from pylib.idle.config.reader import Reader
from pylib.idle.config.settings import read_settings

FILES = (
    "settings",
    "resources",
    "generators",
    "items",
    "drops",
    "characters",
    "prestige",
    "achievements",
)


@exact
def read_config(files: Mapping[str, object]) -> Config:
    """`files` holds each file's parsed JSON, by its name without ".json".

    Raises `DataError` with the file, the path and the cause.
    """
    reader, config = Reader(files), Config()
    config.settings = read_settings(reader)
    config.resources = economy.read_resources(reader)
    config.primary = next(iter(config.resources))
    config.generators = economy.read_generators(reader)
    config.items = items.read_items(reader)
    config.artifacts = items.read_artifacts(reader)
    config.loot = items.read_loot(reader)
    config.characters = progress.read_characters(reader)
    config.tiers = progress.read_tiers(reader)
    config.achievements = progress.read_achievements(reader)
    config.looks = reader.looks
    reader.check_references()
    config.by_fuel = economy.group_by_fuel(reader, list(config.generators.values()))
    return config
