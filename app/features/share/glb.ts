/** A build as one glTF binary: a node for each part, named after it and nested as the slots are. */
import { Group, InstancedMesh, Matrix4, Mesh, Scene, Texture, type BufferGeometry, type Material } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import * as TextureUtils from 'three/addons/utils/WebGLTextureUtils.js';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { cached } from '../../../src/catalog/indexes.ts';
import { withPosedBuild } from '../../viewer/posed-build.ts';
import type { Layout, Place } from '../../viewer/scene/layout.ts';
import { matrixWithin } from '../../viewer/scene/model-space.ts';
import type { PartModel } from '../../viewer/scene/part-model.ts';
import type { Viewer } from '../../viewer/viewer.ts';
import { bake } from './bake-geometry.ts';

const NOT_SEEN = new Set(['uuid', 'version', 'userData', '_listeners', 'vertexColors']);

/** Every part has materials of its own. In the file, those that look alike are one, so that a paint is changed once. */
function lookOf(material: Material): string {
  const fields = Object.entries(material).filter(([name]) => !NOT_SEEN.has(name));
  return JSON.stringify(fields.map(([name, value]) => [name, value instanceof Texture ? value.uuid : value]));
}

function placementsOf(mesh: Mesh, model: PartModel): Matrix4[] {
  const matrix = matrixWithin(mesh, model.root);
  if (!(mesh instanceof InstancedMesh)) return [matrix];
  return Array.from({ length: mesh.count }, (_, at) =>
    matrix.clone().multiply(new Matrix4().fromArray(mesh.instanceMatrix.array, at * 16)),
  );
}

function nodeFor({ sceneSlot, local }: Place): Group | undefined {
  const part = sceneSlot.report.fill?.part;
  if (!part) return undefined;
  const node = Object.assign(new Group(), { name: part.name });
  // The key is not `slot`, because that would declare a slot if this file were opened as a catalog.
  node.userData = { path: sceneSlot.fullPath, part: part.identity, sku: part.sku };
  local.decompose(node.position, node.quaternion, node.scale);
  node.quaternion.normalize();
  return node;
}

async function treeOf(layout: Layout, signal: AbortSignal): Promise<Scene> {
  const scene = Object.assign(new Scene(), { name: layout.places.get('')?.sceneSlot.snapshot.vehicle.name ?? '' });
  const nodes = new Map<Place | undefined, Group | undefined>();
  const [geometries, materials] = [new Map<string, BufferGeometry>(), new Map<string, Material>()];
  for (const place of layout.places.values()) {
    const [node, { model, holder, sceneSlot }] = [nodeFor(place), place];
    if (!node) continue;
    nodes.set(place, node);
    (nodes.get(holder) ?? scene).add(node);
    for (const { mesh, own } of model?.surfaces ?? []) {
      if (!model || !own.visible || mesh.geometry.getAttribute('position').count === 0) continue;
      const material = cached(materials, lookOf(own), () => Object.assign(own.clone(), { userData: {} }));
      for (const matrix of placementsOf(mesh, model)) {
        // Identical meshes, such as four wheels, share their geometry. Posed meshes do not, since each may have its own
        // pose.
        const isPosed = 'skeleton' in mesh || mesh.morphTargetInfluences;
        const key = [mesh.geometry.uuid, own.vertexColors, matrix.elements, isPosed && sceneSlot.fullPath].join();
        const geometry = cached(geometries, key, () => bake(mesh, matrix, own.vertexColors));
        node.add(Object.assign(new Mesh(geometry, material), { name: `${node.name} (${own.name || mesh.name})` }));
      }
    }
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  return scene;
}

/** It needs no WebGL, except to unpack a KTX2 texture. */
export function glbOf(viewer: Viewer, snapshot: Snapshot, signal: AbortSignal): Promise<Blob> {
  return withPosedBuild(viewer, snapshot, signal, async (layout) => {
    const exporter = new GLTFExporter().setTextureUtils(TextureUtils);
    const bytes = await exporter.parseAsync(await treeOf(layout, signal), { binary: true, trs: true });
    return new Blob([bytes as ArrayBuffer], { type: 'model/gltf-binary' });
  });
}
