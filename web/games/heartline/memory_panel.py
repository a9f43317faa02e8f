"""The dialog that shows what a companion knows, forgets it on request and exports the chat."""

from collections.abc import Callable
from operator import attrgetter

from pylib import heartline as rules
from pylib.heartline import Chat, Fact
from pylib.heartline.queries import Keepsake
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.dom import Element, KeyedList, closest
from web.shell.page.transfers import download


class MemoryPanel:
    def __init__(
        self, host: Host, chat: Callable[[], Chat], play: Callable[[rules.Action], object]
    ) -> None:
        self._host = host
        self._root = root = host.root["memory"]
        self._chat = chat
        self._play = play
        self._facts = KeyedList(root["facts"], root["fact"], attrgetter("key"), _draw_fact)
        self._dates = KeyedList(root["dates"], root["date"], attrgetter("date"), _draw_date)
        host.on_click(root["export"], lambda: export(chat()))
        host.scope.listen(root["facts"].node, "click", self._on_fact_click)

    def open(self) -> None:
        self._fill()
        self._root.node.showModal()
        self._root["known"].node.scrollTop = 0

    def draw(self) -> None:
        if self._root.node.open:
            self._fill()

    def _fill(self) -> None:
        chat = self._chat()
        facts = rules.facts(chat.memory)
        self._root["title"].set_text(f"What {chat.companion.name} remembers")
        self._root["nothing"].set_visible(not (facts or chat.dates))
        self._root["about-you"].set_visible(bool(facts and chat.dates))
        self._root["together"].set_visible(bool(chat.dates))
        self._dates.update(reversed(chat.dates))
        self._root["photos"].set_visible(bool(chat.photos))
        self._root["photos"].set_text(f"Photos sent to you: {', '.join(chat.photos)}")
        self._facts.update(facts)

    def _on_fact_click(self, event: DomEvent) -> None:
        if button := closest(event, "[data-fact]"):
            self._play(rules.Forget(button.dataset.fact))
            self._root["title"].node.focus()  # the button has gone
            self._host.notices.announce("Forgotten.")


def export(chat: Chat) -> None:
    download(f"heartline-{chat.companion_id}.txt", rules.transcript(chat), "text/plain")


def _draw_date(row: Element, date: Keepsake) -> None:
    row["name"].set_text(date.title)
    row["moment"].set_text(date.moment and f"“I still remember how {date.moment}.”")


def _draw_fact(row: Element, fact: Fact) -> None:
    row["label"].set_text(fact.label)
    row["value"].set_text(fact.value)
    row["forget"].set_attribute("data-fact", fact.key)
    row["forget"].set_attribute("aria-label", f"Forget {fact.value}")
