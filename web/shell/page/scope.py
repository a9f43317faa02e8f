"""Owns all that a screen opens, so that leaving it frees everything."""

from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from web.shell.bridge import (
    DomEvent,
    EventTarget,
    Node,
    Promise,
    Proxy,
    create_proxy,
    to_js,
    window,
)

Callback = Callable[[], object]
Cancel = Callable[[], None]
_Value = TypeVar("_Value")


class Scope:
    """Listeners, timers and clean-ups with one lifetime, and one place where their errors go."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self.closed = False
        self._on_error = on_error
        self._cleanups: dict[int, Callback] = {}
        self._timers: dict[int, Callback] = {}
        self._numbers = count()
        self._fire_timer = self.proxy(lambda number: self._timers[number]())

    def child(self) -> "Scope":
        """A scope for something shorter-lived, such as a dialog. It closes with this one."""
        child = Scope(self._on_error)
        child.defer(self.defer(child.close))
        return child

    def defer(self, cleanup: Callback) -> Cancel:
        """Run `cleanup` on closing, or earlier when the returned function is called."""
        number = next(self._numbers)
        self._cleanups[number] = cleanup

        def run_now() -> None:
            if self._cleanups.pop(number, None):
                cleanup()

        return run_now

    def close(self) -> None:
        self.closed = True
        while self._cleanups:
            _, cleanup = self._cleanups.popitem()
            try:
                cleanup()
            except Exception as error:  # the rest must still be freed
                window.console.error(f"A clean-up failed: {error!r}")

    def guard(self, action: Callable[..., Any]) -> Callable[..., Any]:
        """Wrap a callback so that it reports its errors and is silent once the scope closes."""

        def guarded(*arguments: Any) -> Any:
            try:
                return None if self.closed else action(*arguments)
            except Exception as error:
                self._on_error(error)

        return guarded

    def proxy(self, action: Callable[..., Any]) -> Proxy:
        """A guarded callback that JavaScript may keep until the scope closes."""
        proxy = self._unowned_proxy(action)
        self.defer(proxy.destroy)
        return proxy

    def listen(
        self, target: EventTarget, kind: str, handler: Callable[[DomEvent], object], **options: bool
    ) -> Cancel:
        proxy, settings = self._unowned_proxy(handler), to_js(options)
        target.addEventListener(kind, proxy, settings)

        def remove() -> None:
            target.removeEventListener(kind, proxy, settings)
            proxy.destroy()

        return self.defer(remove)

    def after(self, seconds: float, action: Callback) -> Cancel:
        def fire() -> None:
            cancel()
            action()

        cancel = self._timer(window.setTimeout, seconds, fire)
        return cancel

    def every(self, seconds: float, action: Callback) -> Cancel:
        return self._timer(window.setInterval, seconds, action)

    def on_resize(self, node: Node, action: Callback) -> None:
        """Call `action` after the first layout and whenever the node's size changes."""
        observer = window.ResizeObserver.new(self.proxy(lambda *_: action()))
        observer.observe(node)
        self.defer(observer.disconnect)

    def then(
        self,
        promise: Promise[_Value],
        done: Callable[[_Value], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Continue after a promise, unless the scope has closed by then."""
        promise.then(self.guard(done), self.guard(failed or self._on_error))

    def _unowned_proxy(self, action: Callable[..., Any]) -> Proxy:
        guarded = self.guard(action)

        def call(*arguments: Any) -> None:
            # A result would cross the bridge as a proxy that nobody frees.
            guarded(*arguments)

        return create_proxy(call)

    def _timer(
        self, start: Callable[[Proxy, float, int], int], seconds: float, action: Callback
    ) -> Cancel:
        number = next(self._numbers)
        self._timers[number] = action
        handle = start(self._fire_timer, seconds * 1000, number)

        def stop() -> None:
            window.clearTimeout(handle)  # timeouts and intervals share one pool of handles
            del self._timers[number]

        return self.defer(stop)
