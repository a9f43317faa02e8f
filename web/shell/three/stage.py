"""A Three.js scene on a canvas that draws only on demand, and survives having no WebGL."""

from collections.abc import Callable
from typing import TypeVar, cast

from web.shell.bridge import (
    Camera,
    Disposable,
    DomEvent,
    JsException,
    Material,
    Mesh,
    Object3D,
    Pen,
    Renderer,
    Texture,
    WebGL,
    document,
    or_none,
    to_js,
    window,
)
from web.shell.host import Host
from web.shell.page.dom import Element
from web.shell.page.frames import FrameLoop
from web.shell.page.scope import Callback
from web.shell.three.graphics import will_draw_in_software
from web.shell.three.patches import Patch

_Resource = TypeVar("_Resource", bound=Disposable)
_Thing = TypeVar("_Thing", bound=Object3D)
_FENCE_SECONDS = 0.05
_RIM = 4  # CSS pixels: one of the screen's at the smallest zoom


class Stage:
    """Fills `container` with a transparent canvas.

    After `wake()`, each frame calls `step(seconds)` and draws, until `step` returns False.
    `resized()` is called whenever the picture must be laid out again. Without WebGL, `step` is
    still called and nothing is drawn. `data-webgl` on the game's stage says "on" or "off".

    `in_patches` suits a scene of batches and particles under a `TopDownCamera`. Without a GPU, a
    frame then draws only where they have changed, and they say where through `patch`.
    With `keeps_picture`, the last frame can be copied from `canvas` at any time.
    """

    def __init__(
        self,
        host: Host,
        container: Element,
        camera: Camera,
        step: Callable[[float], bool],
        resized: Callback,
        *,
        antialias: bool = True,
        highest_pixel_ratio: float = 3,
        in_patches: bool = False,
        keeps_picture: bool = False,
    ) -> None:
        self.three = host.three
        self.scene = host.three.Scene.new()
        self.camera = camera
        self.canvas = document.createElement("canvas")
        self.width, self.height = _size_of(container)
        self.has_webgl = False
        self.frames_drawn = 0
        self.patch = Patch() if in_patches and will_draw_in_software() else None
        self._host = host
        self._container = container
        self._step = step
        self._resized = resized
        self._highest_pixel_ratio = highest_pixel_ratio
        self._buffer_size = (0.0, 0.0, 0.0)
        self._disposals: list[Callback] = []
        self._loop = FrameLoop(host.scope, self._on_frame)
        self._renderer = self._open(antialias, keeps_picture or self.patch is not None)
        self._set_has_webgl(self._renderer is not None)
        host.scope.defer(self._dispose)
        host.scope.defer(lambda: host.root.set_attribute("data-webgl", None))
        host.scope.on_resize(container.node, self._on_resize)
        self._watch_pixel_ratio()

    @property
    def draw_calls(self) -> int:
        """Of the latest frame."""
        return self._renderer.info.render.calls if self._renderer and self.has_webgl else 0

    @property
    def is_awake(self) -> bool:
        """Whether a frame has been asked for."""
        return self._loop.is_awake

    def wake(self) -> None:
        """Something has changed: ask for a frame."""
        self._loop.wake()

    def redraw(self) -> None:
        """As `wake`, after a change that may show anywhere, such as to a texture."""
        if self.patch:
            self.patch.cover_all()
        self.wake()

    def draw_now(self) -> None:
        """Without waiting for the screen's next frame."""
        self._loop.stop()
        if self._on_frame(0):
            self.wake()

    def when_drawn(self, done: Callback) -> None:
        """Once the frames so far are finished. Copying the canvas sooner holds up the page."""
        if self._renderer is None:
            return
        context = self._renderer.getContext()
        fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0)
        context.flush()

        def check() -> None:
            if context.getSyncParameter(fence, context.SYNC_STATUS) != context.UNSIGNALED:
                stop()
                done()

        stop = self._host.scope.every(_FENCE_SECONDS, check)

    def own(self, resource: _Resource) -> _Resource:
        """Dispose of a geometry, material or texture on leaving."""
        self._disposals.append(resource.dispose)
        return resource

    def add(self, thing: _Thing) -> _Thing:
        """Put a light or a mesh in the scene. A mesh's geometry and material become owned."""
        self.scene.add(thing)
        if hasattr(thing, "material"):
            mesh = cast(Mesh, thing)
            self.own(mesh.geometry)
            self._disposals.append(lambda: self._dispose_material(mesh.material))
        return thing

    def paint(self, width: int, height: int, draw: Callable[[Pen], object]) -> Texture:
        """An owned texture, which `draw` paints on a 2D context."""
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = width, height
        # Kept in main memory, where it outlives a lost GPU and can be uploaded again.
        draw(canvas.getContext("2d", willReadFrequently=True))
        texture = self.three.CanvasTexture.new(canvas)
        texture.colorSpace = "srgb"
        return self.own(texture)

    def paint_text(self, width: int, height: int, draw: Callable[[Pen], object]) -> Texture:
        """As `paint`, and painted afresh if the typeface arrives later."""
        pens: list[Pen] = []
        texture = self.paint(width, height, pens.append)

        def repaint() -> None:
            pens[0].clearRect(0, 0, width, height)
            draw(pens[0])
            texture.needsUpdate = True
            self.redraw()

        repaint()
        self._host.scope.listen(document, "arcade-typeface", lambda _: repaint())
        return texture

    def _open(self, antialias: bool, keeps_picture: bool) -> Renderer | None:
        scope, canvas = self._host.scope, self.canvas
        canvas.className = "arcade-canvas"
        canvas.setAttribute("aria-hidden", "true")
        self._container.node.prepend(canvas)
        scope.defer(canvas.remove)
        options = {"antialias": antialias, "preserveDrawingBuffer": keeps_picture}
        try:
            # Asked for here, because Three.js writes errors to the console when it is refused.
            context = or_none(canvas.getContext("webgl2", to_js(options)))
            if context is None or context.isContextLost():
                return None
            renderer = self.three.WebGLRenderer.new(canvas=canvas, context=context)
        except JsException:
            return None
        scope.defer(lambda: _release(renderer, context))
        # Three.js has its own listeners, which run first and rebuild what the GPU has lost.
        scope.listen(canvas, "webglcontextlost", lambda _: self._on_loss())
        scope.listen(canvas, "webglcontextrestored", lambda _: self._set_has_webgl(True))
        return renderer

    def _set_has_webgl(self, has_webgl: bool) -> None:
        self.has_webgl = has_webgl
        self._host.root.set_attribute("data-webgl", "on" if has_webgl else "off")
        self.redraw()

    def _on_loss(self) -> None:
        self._dispose()  # forgets the dead context's objects; they are uploaded again on use
        self._set_has_webgl(False)

    def _dispose(self) -> None:
        for dispose in self._disposals:
            dispose()

    def _dispose_material(self, material: Material) -> None:
        # Lit materials share one lookup texture for the life of the page. Until it is disposed
        # of, it holds on to every renderer that has drawn it.
        if self._renderer:
            uniforms = getattr(self._renderer.properties.get(material), "uniforms", None)
            if shared := or_none(getattr(getattr(uniforms, "dfgLUT", None), "value", None)):
                shared.dispose()
        material.dispose()

    def _watch_pixel_ratio(self) -> None:
        """Moving to another screen changes the ratio without resizing anything."""

        def changed(_: DomEvent) -> None:
            stop()
            self._watch_pixel_ratio()
            self._on_resize()

        query = window.matchMedia(f"(resolution: {window.devicePixelRatio}dppx)")
        stop = self._host.scope.listen(query, "change", changed)

    def _on_resize(self) -> None:
        self.width, self.height = _size_of(self._container)
        self._resized()
        self.draw_now()  # or the browser would show the old picture stretched for a frame

    def _on_frame(self, seconds: float) -> bool:
        moving = self._step(seconds)
        if self._renderer is not None and self.has_webgl:
            self._fit_buffer(self._renderer)
            if self.patch:
                self._confine(self._renderer, self.patch)
            self._draw(self._renderer)
        return moving

    def _fit_buffer(self, renderer: Renderer) -> None:
        ratio = min(window.devicePixelRatio, self._highest_pixel_ratio)
        size = (self.width, self.height, ratio)
        if size != self._buffer_size:
            self._buffer_size = size
            renderer.setDrawingBufferSize(*size)
            if self.patch:
                self.patch.cover_all()

    def _confine(self, renderer: Renderer, patch: Patch) -> None:
        camera = self.camera
        view = camera.left, camera.bottom, camera.right, camera.top
        x, y, width, height = patch.take(view, self.width, self.height)
        renderer.setScissorTest(True)
        # When it antialiases, Mesa draws half a pixel beyond the scissor, over what was not
        # cleared, and shadows darken there. Nothing passes a rim at the nearest depth.
        renderer.setScissor(x - _RIM, y - _RIM, width + 2 * _RIM, height + 2 * _RIM)
        context = renderer.getContext()
        context.clearDepth(0)
        renderer.clearDepth()
        context.clearDepth(1)
        renderer.setScissor(x, y, width, height)

    def _draw(self, renderer: Renderer) -> None:
        try:
            renderer.render(self.scene, self.camera)
        except JsException:
            # A context can be lost in mid-frame, before its event arrives.
            if not renderer.getContext().isContextLost():
                raise
        self.frames_drawn += 1


def _size_of(container: Element) -> tuple[float, float]:
    box = container.node.getBoundingClientRect()
    return max(box.width, 1), max(box.height, 1)


def _release(renderer: Renderer, context: WebGL) -> None:
    """Browsers allow only a few contexts, and collect an abandoned one late."""
    renderer.dispose()
    if not context.isContextLost():
        renderer.forceContextLoss()
