/** The least that draws the same picture: three.js, its loader, the models and the lighting. No catalog, no React. */
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { Group, Matrix4, NeutralToneMapping, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { loadLighting } from '../../app/viewer/models/lighting.ts';

/** Taken from the app's own scene, and built in. */
declare const SHOT: {
  width: number;
  height: number;
  camera: { fov: number; matrix: number[] };
  parts: { model: string; matrix: number[] }[];
};

const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
const urls = new Set(SHOT.parts.map(({ model }) => model));
const models = new Map([...urls].map((url) => [url, loader.loadAsync(url)]));
const lighting = loadLighting('studio.light');

const renderer = new WebGLRenderer({ antialias: true, alpha: true, powerPreference: 'high-performance' });
renderer.toneMapping = NeutralToneMapping;
renderer.setSize(SHOT.width, SHOT.height);
document.body.append(renderer.domElement);
const camera = new PerspectiveCamera(SHOT.camera.fov, SHOT.width / SHOT.height, 0.1, 100);
camera.applyMatrix4(new Matrix4().fromArray(SHOT.camera.matrix));

const scene = new Scene();
scene.environment = await lighting;
for (const { model, matrix } of SHOT.parts) {
  const slot = Object.assign(new Group(), { matrixAutoUpdate: false, matrix: new Matrix4().fromArray(matrix) });
  scene.add(slot.add((await models.get(model))?.scene.clone() ?? new Group()));
}
renderer.render(scene, camera);
