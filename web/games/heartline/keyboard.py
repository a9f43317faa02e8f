"""Keeps the app above a phone's keyboard. Android resizes the page for it; iOS only covers it."""

from web.shell.bridge import DomEvent, window
from web.shell.host import Host
from web.shell.page.dom import Element

_UNZOOMED = 1.01


def stay_above_keyboard(host: Host, app: Element) -> None:
    viewport = window.visualViewport

    def fit(_event: DomEvent) -> None:
        top = bottom = 0.0
        if viewport.scale < _UNZOOMED:  # a pinch shrinks the viewport too, and is left alone
            stage = host.root.node.getBoundingClientRect()
            top = viewport.offsetTop - stage.top
            bottom = stage.bottom - viewport.offsetTop - viewport.height
        app.set_style("--covered-top", f"{max(round(top), 0)}px")
        app.set_style("--covered-bottom", f"{max(round(bottom), 0)}px")

    for change in ("resize", "scroll"):
        host.scope.listen(viewport, change, fit)
