"""Many copies of one shape in one draw call. Python crosses the bridge per frame, not per copy."""

import struct
from array import array
from functools import cache
from math import cos, sin

from web.shell.bridge import Attribute, Geometry, InstancedMesh, Material, Mesh, window
from web.shell.three.patches import Patch
from web.shell.three.stage import Stage

Colour = tuple[float, float, float]  # linear light, as Three.js computes with
Copies = tuple[list[float], list[float]]  # matrices and colours
WHITE: Colour = (1.0, 1.0, 1.0)
_FIRST_CAPACITY = 128
_REWRITTEN_OFTEN = 35048  # WebGL's DYNAMIC_DRAW
_PLACE_AND_SIZE = (12, 13, 0, 5)  # in a matrix: x, y, width and height


@cache
def colour_of(code: str) -> Colour:
    """The colour that CSS writes as `#rrggbb`."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in bytes.fromhex(code.removeprefix("#")))
    )
    return red, green, blue


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return (
        start[0] + (end[0] - start[0]) * share,
        start[1] + (end[1] - start[1]) * share,
        start[2] + (end[2] - start[2]) * share,
    )


def upload(attribute: Attribute, numbers: list[float]) -> bytes:
    """Write the start of a buffer attribute in one copy. Returns what was written."""
    packed = struct.pack(f"{len(numbers)}f", *numbers)  # an array is made quicker from these
    if numbers:
        attribute.array.subarray(0, len(numbers)).assign(array("f", packed))
        attribute.needsUpdate = True
    return packed


def _reach_of(geometry: Geometry) -> float:
    geometry.computeBoundingBox()
    low, high = geometry.boundingBox.min, geometry.boundingBox.max
    return max(-low.x, -low.y, high.x, high.y)


class Batch:
    """An InstancedMesh that grows as needed. Each frame: `add` every copy, then `flush`.

    A copy's colour multiplies the material's. Its opacity counts if the material is transparent.
    """

    def __init__(
        self, stage: Stage, geometry: Geometry, material: Material, order: int = 0
    ) -> None:
        self.matrices: list[float] = []  # 16 numbers a copy, column by column
        self.colours: list[float] = []  # red, green, blue and opacity
        self._stage = stage
        self._meshes: list[InstancedMesh] = []
        self._capacity = self._count = 0
        self._shown_colours: list[float] = []
        self._packed_colours = b""
        self._shown: set[tuple[bytes, bytes]] = set()  # each copy's matrix and colour
        self._reach = 0.0  # of the widest layer, from a copy's centre
        self._matrix_attribute: Attribute
        self._colour_attribute: Attribute
        self._allocate(_FIRST_CAPACITY)
        self.mesh = self.add_layer(geometry, material, order)

    def add_layer(self, geometry: Geometry, material: Material, order: int = 0) -> Mesh:
        """Another shape, such as a shadow, that follows every copy at no cost in Python.

        Among transparent things, a higher `order` is drawn later.
        """
        if self._stage.patch:
            self._reach = max(self._reach, _reach_of(geometry))
        material.vertexColors = True
        mesh = self._stage.own(self._stage.three.InstancedMesh.new(geometry, material, 0))
        mesh.frustumCulled = False
        mesh.renderOrder = order
        mesh.count = self._count
        self._attach(mesh)
        self._meshes.append(self._stage.add(mesh))
        return mesh

    def add(
        self,
        x: float,
        y: float,
        z: float = 0.0,
        width: float = 1.0,
        height: float = 1.0,
        depth: float = 1.0,
        colour: Colour = WHITE,
        opacity: float = 1.0,
    ) -> None:
        self.matrices += (width, 0.0, 0.0, 0.0, 0.0, height, 0.0, 0.0)
        self.matrices += (0.0, 0.0, depth, 0.0, x, y, z, 1.0)
        self.colours += (*colour, opacity)

    def add_turned(
        self,
        position: tuple[float, float, float],
        angles: tuple[float, float, float],
        size: float = 1.0,
        colour: Colour = WHITE,
        opacity: float = 1.0,
    ) -> None:
        """A copy turned about x, y and z, as by an Object3D's `rotation`."""
        if self._stage.patch:
            self._stage.patch.cover_all()  # `_cover_changes` measures only upright copies
        cos_x, cos_y, cos_z = map(cos, angles)
        sin_x, sin_y, sin_z = map(sin, angles)
        lean, tilt = sin_x * sin_y, cos_x * sin_y
        for axis in (
            (cos_y * cos_z, cos_x * sin_z + lean * cos_z, sin_x * sin_z - tilt * cos_z),
            (-cos_y * sin_z, cos_x * cos_z - lean * sin_z, sin_x * cos_z + tilt * sin_z),
            (sin_y, -sin_x * cos_y, cos_x * cos_y),
        ):
            self.matrices += (axis[0] * size, axis[1] * size, axis[2] * size, 0.0)
        self.matrices += (*position, 1.0)
        self.colours += (*colour, opacity)

    def cut(self, count: int) -> Copies:
        """Take back the last `count` copies, to `paste` in this frame and later ones."""
        keep = len(self.colours) // 4 - count
        copies = self.matrices[16 * keep :], self.colours[4 * keep :]
        del self.matrices[16 * keep :], self.colours[4 * keep :]
        return copies

    def paste(self, copies: Copies, y: float) -> None:
        """Add a whole row of copies at one height, for about the cost of one `add`."""
        matrices, colours = copies
        matrices[13::16] = [y] * (len(colours) // 4)
        self.matrices += matrices
        self.colours += colours

    def flush(self) -> None:
        """Show the copies added since the last flush, and no others."""
        count = len(self.colours) // 4
        if not (count or self._count):
            return
        if count > self._capacity:
            self._allocate(2 * count)
        matrices = upload(self._matrix_attribute, self.matrices)
        if self.colours != self._shown_colours:
            self._packed_colours = upload(self._colour_attribute, self.colours)
        if self._stage.patch:
            self._cover_changes(self._stage.patch, matrices, count)
        self._shown_colours, self.matrices, self.colours = self.colours, [], []
        if count != self._count:
            self._count = count
            for mesh in self._meshes:
                mesh.count = count

    def _cover_changes(self, patch: Patch, matrices: bytes, count: int) -> None:
        """Where a copy has come or gone. They are compared as sets, since their order shifts."""
        places = struct.unpack("64s" * count, matrices)  # bytes hash much quicker than floats
        shown = set(zip(places, struct.unpack("16s" * count, self._packed_colours), strict=True))
        if changed := shown ^ self._shown:
            numbers = array("f", b"".join([matrix for matrix, _ in changed]))
            xs, ys, widths, heights = (numbers[entry::16] for entry in _PLACE_AND_SIZE)
            across, up = self._reach * max(widths), self._reach * max(heights)
            patch.cover((min(xs) - across, max(xs) + across), (min(ys) - up, max(ys) + up))
        self._shown = shown

    def _allocate(self, capacity: int) -> None:
        self._capacity = capacity
        self._shown_colours = []
        new = self._stage.three.InstancedBufferAttribute.new
        self._matrix_attribute, self._colour_attribute = (
            new(window.Float32Array.new(capacity * size), size).setUsage(_REWRITTEN_OFTEN)
            for size in (16, 4)
        )
        for mesh in self._meshes:
            mesh.dispose()  # frees the outgrown buffers
            mesh.geometry.dispose()
            self._attach(mesh)

    def _attach(self, mesh: InstancedMesh) -> None:
        mesh.instanceMatrix = self._matrix_attribute
        # Unlike `instanceColor`, this has room for an opacity.
        mesh.geometry.setAttribute("color", self._colour_attribute)
