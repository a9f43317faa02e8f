"""A companion's banks of lines, and the shuffle bags that deal them."""

from functools import cache

from pylib.core import RandomStream
from pylib.heartline.cast import COMPANIONS
from pylib.heartline.state import STAGES, Chat
from pylib.heartline.tables import table


@cache
def banks(companion_id: str) -> dict[str, list[tuple[str, ...]]]:
    """Each bank's lines at each stage: their own, their voice's and the shared ones.

    The lines under "story@2" join "story" at stage 2, at its end, so that a bag's numbers keep
    their meaning as the stage rises.
    """
    voice = COMPANIONS[companion_id].voice
    layers = [table(f"companions/{companion_id}"), table(f"voices/{voice}"), table("shared_lines")]
    found: dict[str, list[tuple[str, ...]]] = {}
    entries = (
        (*key.partition("@")[::2], lines) for layer in layers for key, lines in layer.items()
    )
    for name, opens, lines in sorted(entries, key=lambda entry: entry[1]):
        by_stage = found.setdefault(name, [()] * len(STAGES))
        for stage in range(int(opens or 0), len(STAGES)):
            by_stage[stage] += tuple(lines)
    return found


class Speaker:
    """Deals lines for one reply. `slots` fill the braces in bank names and in lines."""

    def __init__(self, chat: Chat) -> None:
        self.stream = RandomStream(chat.random_state)
        self.slots = {"me": chat.companion.name, "age": str(chat.companion.age)}
        self._banks = banks(chat.companion_id)
        self._stage = chat.stage_number
        self._bags = dict(chat.bags)

    def knows(self, bank: str) -> bool:
        return bool(self._lines(bank))

    def has_fresh(self, bank: str) -> bool:
        return bool(self._undrawn(bank))

    def say(self, bank: str) -> str:
        """A line that has not come up since the bag was last refilled."""
        name, lines = bank.format_map(self.slots), self._lines(bank)
        drawn, choices = self._bags.get(name, ()), self._undrawn(bank)
        if not choices:
            # Even across a refill, no line comes twice in a row.
            choices = [n for n in range(len(lines)) if n != drawn[-1]] or [0]
            drawn = ()
        number = self.stream.choice(choices)
        self._bags[name] = (*drawn, number)
        line = lines[number].format_map(self.slots)
        return line[0].upper() + line[1:]

    def put_away(self, chat: Chat) -> Chat:
        return chat._replace(random_state=self.stream.state, bags=self._bags)

    def _lines(self, bank: str) -> tuple[str, ...]:
        by_stage = self._banks.get(bank.format_map(self.slots))
        return by_stage[self._stage] if by_stage else ()

    def _undrawn(self, bank: str) -> list[int]:
        drawn = self._bags.get(bank.format_map(self.slots), ())
        return [number for number in range(len(self._lines(bank))) if number not in drawn]
