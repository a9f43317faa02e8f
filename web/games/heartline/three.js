export {
  AdditiveBlending,
  AmbientLight,
  Color,
  Fog,
  MeshBasicMaterial,
  MeshPhongMaterial,
  OctahedronGeometry,
  PerspectiveCamera,
  PointLight,
} from "three";
