"""Small pictures of boards."""

from pylib.number_match import COLUMNS
from web.shell.bridge import document
from web.shell.page.dom import Element

_SVG = "http://www.w3.org/2000/svg"


def draw_picture(svg: Element, tints: bytes) -> None:
    """One path for each colour."""
    squares: dict[int, str] = {}
    for index, tint in enumerate(tints):
        if tint:
            row, column = divmod(index, COLUMNS)
            squares[tint] = squares.get(tint, "") + f"M{column}.25 {row}.25h.5v.5h-.5z"
    svg.set_attribute("viewBox", f"0 0 {COLUMNS} {-(-len(tints) // COLUMNS)}")
    svg.node.replaceChildren()
    for tint, outline in squares.items():
        path = document.createElementNS(_SVG, "path")
        path.setAttribute("d", outline)
        path.setAttribute("data-look", chr(tint))
        svg.node.append(path)
