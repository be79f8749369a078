/** Runs in the browser. Draws baked models with the app's light, materials and shadow. */
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import {
  AnimationMixer,
  Box3,
  Group,
  Matrix4,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
  type AnimationClip,
  type Material,
  type Object3D,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { frame } from '../../app/viewer/camera/framing.ts';
import { loadLighting } from '../../app/viewer/models/lighting.ts';
import { Linkage } from '../../app/viewer/scene/linkage.ts';
import { applyPaint, ownMaterial } from '../../app/viewer/scene/materials.ts';
import { meshesOf } from '../../app/viewer/models/gltf.ts';
import { GroundShadow } from '../../app/viewer/scene/shadow.ts';
import { keyOf, type ModelName } from '../../app/viewer/models/model-names.ts';
import { keepReadable, LETTERING } from '../../app/viewer/scene/lettering.ts';
import { cached } from '../../src/catalog/indexes.ts';
import { generate } from '../../src/fitment/geometry/generate.ts';
import { groupOf, type MeshData } from '../../src/modelling/mesh-data.ts';
import type { Item, Shot } from './shot.ts';

const renderer = new WebGLRenderer({ antialias: true, alpha: true });
renderer.toneMapping = NeutralToneMapping;
const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
const lighting = loadLighting('/studio.light');
const shadow = new GroundShadow();

const generated = new Map<string, MeshData[]>();

async function load(name: ModelName | undefined): Promise<{ scene: Object3D; animations: AnimationClip[] }> {
  if (typeof name === 'string') return loader.loadAsync(`/garage/${name}`);
  return { scene: name ? groupOf(cached(generated, keyOf(name), () => generate(name))) : new Group(), animations: [] };
}

async function place(
  { model, fineModel, matrix, pose, paints, hidden = [], linkage, items = [] }: Item,
  coarse = false,
): Promise<Object3D> {
  const { scene, animations } = await load(coarse ? model : (fineModel ?? model));
  for (const name of hidden) scene.getObjectByName(name)?.removeFromParent();
  if (linkage)
    new Linkage(scene, linkage.links).follow((route) => new Matrix4().fromArray(linkage.frames[route] ?? []));
  for (const mesh of meshesOf(scene)) {
    const material = ownMaterial(mesh, mesh.material as Material);
    const coat = paints?.[material.name];
    if (coat?.paint) applyPaint(material, coat.paint, coat.channel);
    mesh.material = material;
    mesh.frustumCulled = false;
  }
  const clip = animations.find(({ name }) => name === pose);
  if (clip) new AnimationMixer(scene).clipAction(clip).play().getMixer().update(0);
  for (const item of items) (scene.getObjectByName(item.node ?? '?') ?? scene).add(await place(item, coarse));
  const holder = Object.assign(new Group().add(scene), { name: model ?? '' });
  holder.matrixAutoUpdate = false;
  if (matrix) holder.matrix.fromArray(matrix);
  return holder;
}

function* verticesOf(object: Object3D): Iterable<Vector3> {
  for (const mesh of meshesOf(object)) {
    const { count } = mesh.geometry.getAttribute('position');
    for (let index = 0; index < count; index++) yield mesh.localToWorld(mesh.getVertexPosition(index, new Vector3()));
  }
}

function framedPoints({ detail }: Shot, subject: Object3D): Vector3[] {
  const points = [...verticesOf((detail && subject.getObjectByName(detail.model)) ?? subject)];
  if (!detail) return points;
  const end = new Vector3(...detail.end);
  const farthest = points.reduce((best, point) => (point.dot(end) > best.dot(end) ? point : best));
  return points.filter((point) => point.distanceTo(farthest) < detail.radius);
}

function cameraFor(shot: Shot, subject: Object3D): PerspectiveCamera {
  const camera = new PerspectiveCamera(shot.camera?.fov ?? 24, shot.width / shot.height, 0.05, 80);
  const target = new Vector3();
  if (shot.camera) {
    camera.position.set(...shot.camera.position);
    target.set(...shot.camera.target);
  } else {
    const direction = new Vector3(...shot.from).normalize();
    const framed = frame(framedPoints(shot, subject), direction, camera);
    target.copy(framed.target);
    camera.position.copy(target).addScaledVector(direction, framed.distance * (shot.margin ?? 1.08));
  }
  camera.lookAt(target);
  return camera;
}

async function shoot(shot: Shot): Promise<string> {
  const parts = await Promise.all(shot.items.map((item) => place(item, shot.coarse)));
  const scene = new Scene().add(...parts);
  scene.environment = await lighting;
  scene.updateMatrixWorld(true);
  for (const part of scene.getObjectsByProperty('name', LETTERING))
    keepReadable(part, (part.parent?.matrixWorld.determinant() ?? 1) < 0);
  const camera = cameraFor(shot, scene);
  if (shot.shadow) {
    const boxes = meshesOf(scene).map((mesh) => new Box3().setFromObject(mesh));
    shadow.castFrom({ bodies: [new Box3().setFromObject(scene)], parts: boxes });
    scene.add(shadow);
  }
  renderer.setSize(shot.width, shot.height);
  renderer.render(scene, camera);
  for (const mesh of parts.flatMap(meshesOf)) mesh.geometry.dispose();
  return renderer.domElement.toDataURL();
}

declare global {
  interface Window {
    shoot: typeof shoot;
  }
}
window.shoot = shoot;
