/** A build as one glTF binary: a node for each part, named after it and nested as the slots are. */
import { Group, Mesh, Scene, Texture, type BufferGeometry, type Material } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { cached } from '../../../../src/catalog/indexes.ts';
import type { DrawnLivery } from '../../../viewer/livery/painter.ts';
import { withPosedBuild } from '../../../viewer/posed-build.ts';
import type { Layout, Place } from '../../../viewer/scene/layout.ts';
import { matrixWithin } from '../../../viewer/scene/model-space.ts';
import type { Viewer } from '../../../viewer/viewer.ts';
import { bake, bakeStroke } from './bake-geometry.ts';
import { bakeLivery, type BakedPanel } from './bake-livery.ts';
import { portableMaterial } from './portable-material.ts';

const NOT_SEEN = new Set(['uuid', 'version', 'userData', '_listeners', 'vertexColors', 'liveryId']);

/** Every part has materials of its own. In the file, those that look alike are one, so that a paint is changed once. */
function lookOf(material: Material): string {
  const fields = Object.entries(material).filter(([name]) => !NOT_SEEN.has(name));
  return JSON.stringify(fields.map(([name, value]) => [name, value instanceof Texture ? value.uuid : value]));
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

async function treeOf(layout: Layout, liveries: DrawnLivery[], signal: AbortSignal): Promise<Scene> {
  const scene = Object.assign(new Scene(), { name: layout.places.get('')?.sceneSlot.snapshot.vehicle.name ?? '' });
  const nodes = new Map<Place | undefined, Group | undefined>();
  const [geometries, materials] = [new Map<string, BufferGeometry>(), new Map<string, Material>()];
  const textures = new Map<Texture, Texture>();
  const materialFor = (own: Material) => cached(materials, lookOf(own), () => portableMaterial(own, textures));
  const pause = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  };
  const liveried = new Map<Mesh, BakedPanel>();
  for (const livery of liveries)
    for (const [mesh, panel] of await bakeLivery(livery, materialFor, pause)) liveried.set(mesh, panel);
  for (const place of layout.places.values()) {
    const [node, { model, holder, sceneSlot }] = [nodeFor(place), place];
    if (!node) continue;
    nodes.set(place, node);
    (nodes.get(holder) ?? scene).add(node);
    if (!model) continue;
    for (const { mesh, own } of model.surfaces) {
      if (!own.visible || mesh.geometry.getAttribute('position').count === 0) continue;
      const matrix = matrixWithin(mesh, model.root);
      // Identical meshes, such as four wheels, share their geometry. Posed meshes do not, since each may have its own pose.
      const isPosed = 'skeleton' in mesh || mesh.morphTargetInfluences;
      const key = [mesh.geometry.uuid, own.vertexColors, matrix.elements, isPosed && sceneSlot.fullPath].join();
      const geometry = cached(geometries, key, () => bake(mesh, matrix, own.vertexColors));
      const panel = liveried.get(mesh);
      const copy = panel
        ? new Mesh(panel.unwrap(geometry, matrix.determinant() < 0), panel.material)
        : new Mesh(geometry, materialFor(own));
      node.add(Object.assign(copy, { name: `${node.name} (${own.name || mesh.name})` }));
    }
    for (const stroke of model.strokes) {
      const copy = bakeStroke(stroke, matrixWithin(stroke, model.root));
      node.add(
        Object.assign(copy, {
          name: `${node.name} (${stroke.name})`,
          material: materialFor(stroke.material as Material),
        }),
      );
    }
    await pause();
  }
  return scene;
}

/** It needs no WebGL, except to unpack a KTX2 texture. */
export function glbOf(viewer: Viewer, snapshot: Snapshot, signal: AbortSignal): Promise<Blob> {
  return withPosedBuild(
    viewer,
    snapshot,
    signal,
    async (layout, liveries) => {
      const scene = await treeOf(layout, liveries, signal);
      const bytes = await new GLTFExporter().parseAsync(scene, { binary: true, trs: true });
      return new Blob([bytes as ArrayBuffer], { type: 'model/gltf-binary' });
    },
    { isFine: true },
  );
}
