"""Portraits and photos. Each lies over a gradient initial, which shows if the image fails."""

from pylib.heartline import Companion
from web.shell.bridge import DomEvent
from web.shell.host import Host
from web.shell.page.dom import Element


class Pictures:
    def __init__(self, host: Host) -> None:
        # By name without its ending. The drawings are SVG and come first, so a drop-in wins.
        names = sorted(host.art, key=lambda name: not name.endswith(".svg"))
        self._addresses = {name.rpartition(".")[0]: host.art[name] for name in names}
        for outcome in ("load", "error"):  # neither bubbles
            host.scope.listen(host.root.node, outcome, _show_if_loaded, capture=True)

    def draw_portrait(self, frame: Element, companion: Companion) -> None:
        self._draw(frame, companion, f"portraits/{companion.id}")

    def draw_photo(self, frame: Element, companion: Companion, theme: str) -> None:
        self._draw(frame, companion, f"photos/{companion.type}/{companion.id}-{theme}")
        frame["image"].set_attribute("alt", f"{companion.name}’s {theme} picture")

    def _draw(self, frame: Element, companion: Companion, name: str) -> None:
        frame["initial"].set_text(companion.name[0])
        frame["image"].set_attribute("src", self._addresses.get(name))


def _show_if_loaded(event: DomEvent) -> None:
    event.target.hidden = event.type == "error"
