"""Tells a GPU from the browser's stand-in for one, where each pixel costs the processor's time."""

from functools import cache

from web.shell.bridge import WebGL, document, or_none

_SOFTWARE_RENDERERS = ("swiftshader", "llvmpipe", "software", "basic render")


def draws_in_software(context: WebGL) -> bool:
    details = or_none(context.getExtension("WEBGL_debug_renderer_info"))
    name = str(context.getParameter(details.UNMASKED_RENDERER_WEBGL)) if details else ""
    return any(word in name.lower() for word in _SOFTWARE_RENDERERS)


@cache
def will_draw_in_software() -> bool:
    """Asked of a spare context, for choices such as antialiasing that precede the real one."""
    context = or_none(document.createElement("canvas").getContext("webgl2"))
    if context is None:
        return False
    answer = draws_in_software(context)
    if release := or_none(context.getExtension("WEBGL_lose_context")):
        release.loseContext()
    return answer
