"""Plays a game's music and effects, and keeps its two switches."""

import asyncio
from collections.abc import Callable
from functools import cached_property, partial
from time import monotonic
from typing import TYPE_CHECKING, Any

from pylib.core import load_content
from web.shell.bridge import AudioBuffer, AudioContext, BufferSource, JsException, document, window
from web.shell.host import Host
from web.shell.sound.score import Sheet

if TYPE_CHECKING:
    from web.shell.sound.mixing import Recording

_LATEST_EFFECT_SECONDS = 0.25  # any later, and it would seem to belong to something else
_REMEMBERED_EFFECTS = 12
_SILENCE = "data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACAgICA"


class Sound:
    """`package` holds content/sound.json, and the frame includes switches.html."""

    def __init__(self, host: Host, package: str) -> None:
        self._host = host
        self._package = package
        self._on = {name: host.saves.setting(name) != "off" for name in ("music", "effects")}
        self._context: AudioContext | None = None  # browsers allow one only after a gesture
        self._music: BufferSource | None = None
        self._renderings: dict[str, asyncio.Future[Recording | None]] = {}
        self._asked: list[str] = []
        for name, is_on in self._on.items():
            host.root[f"{name}-switch"].set_attribute("aria-pressed", is_on)
            host.on_click(host.root[f"{name}-switch"], partial(self._switch, name))
        # An iPhone takes only some ends of a touch as leave to play, so both kinds are tried.
        for gesture in ("pointerup", "touchend", "keydown"):
            host.scope.listen(document, gesture, lambda _: self._wake(), capture=True)
        host.on_visibility(lambda _: self._follow_switches())
        host.scope.defer(self._close)
        if any(self._on.values()):
            host.scope.after(0, _start_audio_service)

    def play(self, effect: str, semitones: float = 0, delay: float = 0) -> None:
        """Play an effect, transposed, `delay` seconds from now."""
        context = self._context
        if context is None or not self._on["effects"] or document.hidden:
            return
        self._asked = [*self._asked, effect][-_REMEMBERED_EFFECTS:]
        due = monotonic() + delay

        def start(recording: "Recording") -> None:
            wait = due - monotonic()
            if self._on["effects"] and wait > -_LATEST_EFFECT_SECONDS:
                source = _source(context, recording.buffer)
                source.playbackRate.value = 2 ** (semitones / 12)
                source.start(context.currentTime + max(wait, 0))

        self._when_rendered(effect, start)

    def state(self) -> dict[str, Any]:
        """For `getGameState()`."""
        running = self._context is not None and self._context.state == "running"
        playing = running and self._music is not None
        return {**self._on, "running": running, "musicPlaying": playing, "played": self._asked}

    @cached_property
    def _sheet(self) -> Sheet:
        sheet: Sheet = load_content(self._package, "sound")
        return sheet

    def _switch(self, name: str) -> None:
        self._on[name] = not self._on[name]
        self._host.saves.set_setting(name, "on" if self._on[name] else "off")
        self._host.root[f"{name}-switch"].set_attribute("aria-pressed", self._on[name])
        self._wake()
        self._follow_switches()

    def _wake(self) -> None:
        """Every gesture tries, because iOS leaves sound interrupted after a call or a lock."""
        if self._context is None and any(self._on.values()):
            try:
                self._context = window.AudioContext.new()
            except (JsException, AttributeError):
                return  # no sound here: the game plays on without
            self._follow_switches()
        elif self._context is not None and self._context.state != "running":
            self._follow_switches()

    def _follow_switches(self) -> None:
        if self._context is None:
            return
        audible = any(self._on.values()) and not document.hidden
        (self._context.resume() if audible else self._context.suspend()).catch(_ignore)
        if self._music is not None and not self._on["music"]:
            self._music.stop()
            self._music = None
        if audible:
            self._host.scope.after(0, self._prepare_next)

    def _prepare_next(self) -> None:
        """One piece at a time, and the effects first: they are short, and wanted soonest."""
        effects = self._sheet["effects"] if self._on["effects"] else ()
        if waiting := [name for name in effects if name not in self._renderings]:
            self._when_rendered(waiting[0], lambda _: self._prepare_next())
        elif self._on["music"]:
            self._when_rendered("music", self._start_music)

    def _start_music(self, recording: "Recording") -> None:
        if self._context and recording.loop and self._on["music"] and self._music is None:
            self._music = source = _source(self._context, recording.buffer)
            source.loop = True
            source.loopStart, source.loopEnd = recording.loop
            source.start()

    def _when_rendered(self, name: str, use: Callable[["Recording"], None]) -> None:
        def finish(rendering: "asyncio.Future[Recording | None]") -> None:
            if recording := rendering.result():
                use(recording)

        if name not in self._renderings:
            self._renderings[name] = asyncio.ensure_future(self._render(name))
        if (rendering := self._renderings[name]).done():
            finish(rendering)
        else:
            rendering.add_done_callback(self._host.scope.guard(finish))

    async def _render(self, name: str) -> "Recording | None":
        from web.shell.sound.mixing import render  # not needed for the first screen

        try:
            return await render(self._sheet, name)
        except JsException as error:  # such as too little memory, which must not stop a game
            window.console.warn(f"The sound “{name}” could not be made: {error}")
            return None

    def _close(self) -> None:
        for rendering in self._renderings.values():
            rendering.cancel()
        self._renderings.clear()
        if self._context is not None:
            self._context.close().catch(_ignore)
        self._context = self._music = None


def _start_audio_service() -> None:
    """Loading a sound does this in the background. The first AudioContext would wait 50 ms."""
    window.Audio.new(_SILENCE)


def _source(context: AudioContext, buffer: AudioBuffer) -> BufferSource:
    source = context.createBufferSource()
    source.buffer = buffer
    source.connect(context.destination)
    return source


def _ignore(_: Exception) -> None:
    """A context may refuse to change state, as when the device is in use. Silence is fine."""
