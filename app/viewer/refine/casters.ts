/** Sorts a scene's objects by their part in the shade. */
import { Box3, Mesh, MeshPhysicalMaterial, MeshStandardMaterial, SkinnedMesh, type Object3D, type Scene } from 'three';

export interface Casters {
  /** Opaque meshes, which cast shade and take it. */
  solids: Mesh[];
  /** Dark glass casts none, but hides the shade behind it, which would otherwise dim its reflections. */
  panes: Mesh[];
  /** Ghosts, clear lenses, lines and glows. */
  others: Object3D[];
}

export function castersIn(scene: Scene): Casters {
  const casters: Casters = { solids: [], panes: [], others: [] };
  scene.traverseVisible((object) => {
    if (!('material' in object) || object.layers.mask === 0) return;
    const { material } = object;
    if (!(object instanceof Mesh && material instanceof MeshStandardMaterial)) return void casters.others.push(object);
    const isRefracting = material instanceof MeshPhysicalMaterial && material.transmission > 0;
    if (material.alphaTest > 0 || (material.transparent && material.opacity < 0.5)) casters.others.push(object);
    else (material.transparent || isRefracting ? casters.panes : casters.solids).push(object);
  });
  return casters;
}

export function boxAround({ solids }: Casters): Box3 {
  return solids.reduce((box, mesh) => box.expandByObject(mesh), new Box3());
}

/** Gives a text that changes whenever the shade would. A change of colour leaves it as it is. */
export function shapeKeyOf({ solids, panes }: Casters): string {
  const bonesOf = (mesh: Mesh) => (mesh instanceof SkinnedMesh ? mesh.skeleton.bones : []);
  const placeOf = ({ matrixWorld }: Object3D) => matrixWorld.elements.join();
  return [...solids, ...panes].map((mesh) => [mesh.geometry.id, ...[mesh, ...bonesOf(mesh)].map(placeOf)]).join();
}

/** Leaves objects out of what `draw` renders. Unlike `visible`, this keeps their children. */
export function without(objects: readonly Object3D[], draw: () => void): void {
  const masks = objects.map(({ layers }) => layers.mask);
  for (const { layers } of objects) layers.disableAll();
  try {
    draw();
  } finally {
    for (const [at, { layers }] of objects.entries()) layers.mask = masks[at] ?? 1;
  }
}
