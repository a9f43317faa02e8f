"""Runs the sky behind the phone: when it starts, how often it draws and when it rests."""

from math import sqrt

from web.games.heartline.cutouts import cut_out_sky
from web.games.heartline.drifters import sky_camera
from web.games.heartline.sky import Sky
from web.shell.bridge import document, prefers_reduced_motion, to_js, window
from web.shell.host import Host
from web.shell.page.dom import Element
from web.shell.page.scope import Cancel
from web.shell.three.graphics import will_draw_in_software
from web.shell.three.stage import Stage

_HEAD_START = 0.3  # seconds for the roster to paint before shaders are compiled
_MOST_PIXELS = 1_100_000
_FRAME_SECONDS = 1 / 30


def start_background(host: Host, container: Element) -> None:
    """Fill the container with the sky, shortly after the first paint."""

    def start() -> None:
        if will_draw_in_software():
            cut_out_sky(host, container)
        else:
            _Background(host, container)

    host.scope.after(_HEAD_START, start)


def _pixel_ratio() -> float:
    """A phone shows the sky only through tinted glass, where more pixels would go unseen."""
    return min(1.0, sqrt(_MOST_PIXELS / max(window.innerWidth * window.innerHeight, 1)))


class _Background:
    def __init__(self, host: Host, container: Element) -> None:
        self._scope = host.scope
        self._time = 0.0
        self._stop_clock: Cancel | None = None
        self._sky: Sky | None = None
        self._stage = Stage(
            host,
            container,
            sky_camera(host.three),
            self._step,
            resized=lambda: None,  # the sky fits itself to the stage on each frame
            highest_pixel_ratio=_pixel_ratio(),
        )
        if not self._stage.has_webgl:
            return
        self._sky = Sky(self._stage)
        host.on_visibility(lambda _: self._run_or_rest())
        motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        host.scope.listen(motion, "change", lambda _: self._run_or_rest())
        if not prefers_reduced_motion():
            self._stage.canvas.animate(to_js({"opacity": [0, 1]}), 900)

    def _step(self, _seconds: float) -> bool:
        if self._sky:
            self._sky.arrange(self._time)
            self._run_or_rest()
        return False  # the clock asks for each frame, well below the screen's own rate

    def _run_or_rest(self) -> None:
        moving = self._stage.has_webgl and not document.hidden and not prefers_reduced_motion()
        if moving and not self._stop_clock:
            self._stop_clock = self._scope.every(_FRAME_SECONDS, self._tick)
        elif self._stop_clock and not moving:
            self._stop_clock()
            self._stop_clock = None

    def _tick(self) -> None:
        self._time += _FRAME_SECONDS
        self._stage.wake()
