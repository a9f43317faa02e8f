export { BoxGeometry, MeshBasicMaterial } from "three";
