"""The browser as Python sees it: the few names that the rest of the page imports."""

from typing import Any, TypeAlias

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

__all__ = [
    "JsException",
    "JsObject",
    "boot",
    "create_proxy",
    "document",
    "fresh_seed",
    "or_none",
    "prefers_reduced_motion",
    "to_js",
    "window",
]

JsObject: TypeAlias = Any

boot: JsObject = window.arcadeBoot  # what web/boot/router.js lends to the shell
_reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")


def or_none(value: JsObject) -> JsObject:
    """JavaScript's null arrives as `jsnull`, which is not `None`."""
    return None if is_none(value) else value


def prefers_reduced_motion() -> bool:
    return bool(_reduced_motion.matches)


def fresh_seed() -> int:
    """32 unpredictable bits, to start a `RandomStream`."""
    return int(window.crypto.getRandomValues(window.Uint32Array.new(1))[0])
