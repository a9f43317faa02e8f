"""All that a first reply would wait for, cut into short steps."""

from collections.abc import Iterator
from importlib import import_module

from pylib.heartline.rules import Deliver, Open, Send, new_app, play
from pylib.heartline.tables import CUE_FILES, table

# Said to nobody. Between them they reach the tables and expressions that most replies need.
_REHEARSAL = ("my dog is called Rex", "I have a test on Friday", "where do you live?", "I lost it")


def shared_steps() -> Iterator[object]:
    """Needs the dialogue pack."""
    yield from map(import_module, table("dialogue.modules"))
    from pylib.heartline.dialogue import listening, script
    from pylib.heartline.language import lexicon, patterns

    yield from map(table, ("words/lexicon/topics", "words/lexicon/grammar", "words/sets"))
    yield lexicon.noun_forms({"tea"})
    yield lexicon.grammar_forms({"tea"})
    yield from (table(f"words/{name}") for name in CUE_FILES)
    for name in (*CUE_FILES, "moves", "telling", "recalling"):
        for cue, lines in table(f"words/{name}").items():
            yield from map(patterns.steps_of, () if cue.startswith("~") else lines)
        yield patterns.cue_index(name)
    yield from patterns.list_indexes("asking", "shapes", "retelling")
    yield from (table(f"topics/{name}") for name in table("outline")["topics"])
    yield from (table(f"situations/{name}") for name in script.SITUATION_FILES)
    for records in (script.topics(), script.situations(), table("small_talk")):
        for record in records.values():
            yield from map(patterns.steps_of, record["cues"])
    yield from listening.indexes()
    for frame in script.frames().values():
        yield from map(patterns.steps_of, frame["cues"])
    yield table("own_questions")


def own_steps(companion_id: str) -> Iterator[object]:
    """Needs the companion's pack, and the shared steps done."""
    from pylib.heartline.dialogue import replies

    yield table(f"companions/{companion_id}")
    yield from replies.warm_up(companion_id)
    app = play(new_app(seed=0), Open(companion_id))
    for text in _REHEARSAL:
        yield (app := play(app, Send(text)))
        yield (app := play(app, Deliver(companion_id)))
