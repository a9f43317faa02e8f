"""The first screen: the filters, and a card for each companion that they let through."""

from collections.abc import Callable, Collection
from functools import partial

from pylib import heartline as rules
from pylib.heartline import App, Companion
from pylib.heartline.queries import HAIR_FILTERS
from web.games.heartline.pictures import Pictures
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.dom import Element, KeyedList, closest

_Card = tuple[Companion, str]  # with how things stand between them and the player


class Roster:
    def __init__(
        self, host: Host, pictures: Pictures, play: Callable[[rules.Action], object]
    ) -> None:
        self._root = root = host.root["roster"]
        self._pictures = pictures
        self._play = play
        self._cards = KeyedList(root["cards"], root["card"], _card_id, self._draw_card)
        self._types = {button.node.dataset.type: button for button in root.all("[data-type]")}
        self._hairs = {button.node.dataset.hair: button for button in root.all("[data-hair]")}
        for kind, button in self._types.items():
            host.on_click(button, partial(play, rules.Filter(type=kind)))
        for hair, button in self._hairs.items():
            host.on_click(button, partial(play, rules.Filter(hair=hair)))
        host.on_click(root["show-all"], self._show_all)
        host.scope.listen(root["cards"].node, "click", self._on_card_click)

    def draw(self, app: App, unread: Collection[str]) -> None:
        for kind, button in self._types.items():
            button.set_attribute("aria-pressed", kind == app.type_filter)
        for hair, button in self._hairs.items():
            button.set_attribute("aria-pressed", hair == app.hair_filter)
        self._cards.update((one, _standing(app, one, unread)) for one in app.roster)
        self._root["empty"].set_visible(not app.roster)
        hair = "" if app.roster else HAIR_FILTERS[app.hair_filter].lower()
        self._root["empty-text"].set_text(hair and f"No {app.type_filter}s have {hair} hair.")

    def focus(self, app: App) -> None:
        self._cards.rows.get(app.selected_id, self._types[app.type_filter]).node.focus()

    def _show_all(self) -> None:
        self._play(rules.Filter(hair="all"))
        self._hairs["all"].node.focus()

    def _on_card_click(self, event: DomEvent) -> None:
        if card := closest(event, "[data-profile]"):
            self._play(rules.Open(card.dataset.profile))

    def _draw_card(self, card: Element, content: _Card) -> None:
        companion, standing = content
        card.set_attribute("data-profile", companion.id)
        self._pictures.draw_portrait(card["picture"], companion)
        texts = {
            "name": companion.name,
            "standing": standing,
            "trait": companion.trait,
            "type": companion.type.capitalize(),
            "hair": HAIR_FILTERS[companion.hair],
            "vibe": companion.voice.capitalize(),
            "blurb": companion.blurb,
        }
        for name, text in texts.items():
            card[name].set_text(text)


def _card_id(card: _Card) -> str:
    return card[0].id


def _standing(app: App, companion: Companion, unread: Collection[str]) -> str:
    chat = app.chats.get(companion.id)
    if chat is None:
        return ""
    return "Typing..." if chat.pending else "New reply" if companion.id in unread else chat.stage
