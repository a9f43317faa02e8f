"""What a merge earns, shown where it happens. None of it takes input or stops play."""

from pylib.merge_numbers import ROWS, Merged, Mode
from web.games.merge_numbers import wording
from web.games.merge_numbers.looks import put_at, skyline
from web.shell.host import Host
from web.shell.page.dom import Element
from web.shell.page.scope import Callback
from web.shell.three.top_down import Point

# Each goes just before its CSS animation ends, or it would flash back.
_SECONDS = {"gain": 0.85, "ripple": 0.45, "refund": 1.15, "rays": 1.5, "banner": 1.65}


class Cheers:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._remove_gain: Callback = lambda: None

    def merged(self, chain: list[Merged], mode: Mode, place: Point) -> None:
        """For the last merge of the chain so far, whose tile is at `place` in the world."""
        merge, x, y = chain[-1], place[0], -place[1]
        self._show_gain(merge, x)
        if merge.link:
            self._add("ripple", "overlay", x, y)
            self._add("refund", "timer", x, y).set_text(wording.refund(mode.pace, chain))
        if merge.is_new_top:
            self._add("rays", "underlay", x, y)
            self._add("banner", "overlay", x, y).set_text(wording.milestone(merge))

    def _show_gain(self, merge: Merged, x: float) -> None:
        """Above the column, where it hides no tile. A chain's label replaces the one before."""
        if merge.link:
            self._remove_gain()
        y = skyline(merge.columns, x) if merge.link else ROWS - len(merge.columns[int(x)])
        gain = self._add("gain", "overlay", x, y)
        gain["points"].set_text(f"+{merge.points:,}")
        gain["chain"].set_text(wording.chain_name(merge.link + 1) if merge.link else "")
        gain.set_style("--link", str(merge.link))
        gain.set_attribute("data-chain", merge.link > 0)
        self._remove_gain = gain.node.remove

    def _add(self, template: str, layer: str, x: float, y: float) -> Element:
        root, scope = self._host.root, self._host.scope
        element = root[template].instantiate()
        put_at(element, x, y)
        root[layer].node.append(element.node)
        scope.after(_SECONDS[template], scope.defer(element.node.remove))
        return element
