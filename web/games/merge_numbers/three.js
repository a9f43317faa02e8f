export { AmbientLight, DirectionalLight, MeshBasicMaterial, MeshStandardMaterial } from "three";
export { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
