"""Three.js. One class stands for every camera, one for every material, and one for every shape."""

from typing import Literal, Self, TypeAlias, TypedDict, Unpack

from js.canvas import WebGL
from js.dom import Node
from js.values import JsData, TypedArray

_Colour: TypeAlias = str | int

class Three:
    """`host.three`. A class here must also be exported by a three.js: see docs/3d-boards.md."""

    AdditiveBlending: int
    BufferAttribute: type[Attribute]
    InstancedBufferAttribute: type[Attribute]
    BufferGeometry: type[Geometry]
    CanvasTexture: type[Texture]
    Color: type[Color]
    Fog: type[Fog]
    InstancedMesh: type[InstancedMesh]
    Points: type[Mesh]
    MeshBasicMaterial: type[Material]
    MeshPhongMaterial: type[Material]
    MeshStandardMaterial: type[Material]
    PointsMaterial: type[Material]
    ShaderMaterial: type[Material]
    AmbientLight: type[Light]
    DirectionalLight: type[Light]
    PointLight: type[Light]
    Plane: type[Plane]
    Raycaster: type[Raycaster]
    Scene: type[Scene]
    Vector2: type[Vector]
    Vector3: type[Vector]
    WebGLRenderer: type[Renderer]

    class BoxGeometry:
        @staticmethod
        def new(width: float = ..., height: float = ..., depth: float = ..., /) -> Geometry: ...

    class OctahedronGeometry:
        @staticmethod
        def new(radius: float = ..., detail: int = ..., /) -> Geometry: ...

    class PlaneGeometry:
        @staticmethod
        def new(width: float = ..., height: float = ..., /) -> Geometry: ...

    class RoundedBoxGeometry:
        @staticmethod
        def new(
            width: float, height: float, depth: float, segments: int, radius: float, /
        ) -> Geometry: ...

    class OrthographicCamera:
        @staticmethod
        def new(
            left: float, right: float, top: float, bottom: float, near: float, far: float, /
        ) -> Camera: ...

    class PerspectiveCamera:
        @staticmethod
        def new(degrees: float, aspect: float, near: float, far: float, /) -> Camera: ...

class Vector:
    x: float
    y: float
    z: float
    @classmethod
    def new(cls, x: float = ..., y: float = ..., z: float = ..., /) -> Self: ...
    def set(self, x: float, y: float, z: float = ..., /) -> Self: ...

class Matrix: ...

class Color:
    @classmethod
    def new(cls, colour: _Colour, /) -> Self: ...
    def set(self, colour: _Colour, /) -> Self: ...
    def setScalar(self, level: float, /) -> Self: ...

class Disposable:
    def dispose(self) -> None: ...

class Attribute:
    array: TypedArray
    needsUpdate: bool
    @classmethod
    def new(cls, numbers: TypedArray, size: int, /) -> Self: ...
    def setUsage(self, usage: int, /) -> Self: ...

class Geometry(Disposable):
    class _Attributes:
        position: Attribute
        normal: Attribute
        uv: Attribute

    class _Box:
        min: Vector
        max: Vector

    attributes: _Attributes
    boundingBox: _Box
    @classmethod
    def new(cls) -> Self: ...
    def setAttribute(self, name: str, attribute: Attribute, /) -> Self: ...
    def setIndex(self, corners: Attribute, /) -> Self: ...
    def setDrawRange(self, start: int, count: int, /) -> None: ...
    def computeBoundingBox(self) -> None: ...
    def computeVertexNormals(self) -> None: ...
    def scale(self, x: float, y: float, z: float, /) -> Self: ...
    def translate(self, x: float, y: float, z: float, /) -> Self: ...

class Texture(Disposable):
    colorSpace: Literal["", "srgb", "srgb-linear"]
    needsUpdate: bool
    @classmethod
    def new(cls, canvas: Node, /) -> Self: ...

class _MaterialOptions(TypedDict, total=False):
    color: _Colour
    map: Texture
    opacity: float
    transparent: bool
    vertexColors: bool
    depthTest: bool
    depthWrite: bool
    dithering: bool
    fog: bool
    # Lit
    emissive: _Colour
    flatShading: bool
    metalness: float
    roughness: float
    shininess: float
    specular: _Colour
    # Points
    size: float
    sizeAttenuation: bool
    # Shaders
    uniforms: JsData
    vertexShader: str
    fragmentShader: str

class Material(Disposable):
    blending: int
    color: Color
    depthTest: bool
    map: Texture
    opacity: float
    size: float
    vertexColors: bool
    @classmethod
    def new(cls, **options: Unpack[_MaterialOptions]) -> Self: ...

class Object3D:
    position: Vector
    rotation: Vector
    scale: Vector
    matrix: Matrix
    frustumCulled: bool
    renderOrder: int
    visible: bool
    def add(self, *children: Object3D) -> Self: ...
    def remove(self, *children: Object3D) -> Self: ...
    def lookAt(self, x: float, y: float, z: float, /) -> None: ...
    def updateMatrix(self) -> None: ...
    def updateMatrixWorld(self) -> None: ...

class Camera(Object3D):
    aspect: float
    left: float
    right: float
    top: float
    bottom: float
    def updateProjectionMatrix(self) -> None: ...

class Light(Object3D):
    color: Color
    intensity: float
    @classmethod
    def new(
        cls, colour: _Colour, intensity: float, reach: float = ..., decay: float = ..., /
    ) -> Self: ...

class Mesh(Object3D):
    geometry: Geometry
    material: Material
    @classmethod
    def new(cls, geometry: Geometry, material: Material, /) -> Self: ...

class InstancedMesh(Mesh, Disposable):
    count: int
    instanceMatrix: Attribute
    @classmethod
    def new(cls, geometry: Geometry, material: Material | None, count: int = ..., /) -> Self: ...
    def setMatrixAt(self, index: int, matrix: Matrix, /) -> None: ...

class Fog:
    @classmethod
    def new(cls, colour: _Colour, near: float, far: float, /) -> Self: ...

class Scene(Object3D):
    background: Color | Texture
    fog: Fog
    @classmethod
    def new(cls) -> Self: ...

class Plane:
    @classmethod
    def new(cls, normal: Vector, distance: float, /) -> Self: ...

class Raycaster:
    class _Ray:
        def intersectPlane(self, plane: Plane, hit: Vector, /) -> object: ...

    ray: _Ray
    @classmethod
    def new(cls) -> Self: ...
    def setFromCamera(self, pointer: Vector, camera: Camera, /) -> None: ...

class Renderer(Disposable):
    class _Info:
        class _Render:
            calls: int

        render: _Render

    class _Properties:
        def get(self, material: Material, /) -> object: ...

    info: _Info
    properties: _Properties
    @classmethod
    def new(cls, *, canvas: Node, context: WebGL) -> Self: ...
    def render(self, scene: Scene, camera: Camera, /) -> None: ...
    def setDrawingBufferSize(self, width: float, height: float, ratio: float, /) -> None: ...
    def setScissor(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def setScissorTest(self, is_on: bool, /) -> None: ...
    def clearDepth(self) -> None: ...
    def getContext(self) -> WebGL: ...
    def forceContextLoss(self) -> None: ...
