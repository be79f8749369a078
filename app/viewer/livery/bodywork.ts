/** Finds the surfaces of a vehicle that take its livery. */
import { Box3, Matrix4, MeshStandardMaterial, Vector3, type Mesh } from 'three';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { isPainted } from '../../../src/livery/channels.ts';
import type { Bounds } from '../../../src/livery/shapes/projection.ts';
import type { Layout, Place } from '../scene/layout.ts';

export interface Panel {
  mesh: Mesh;
  material: MeshStandardMaterial;
  /** From the mesh's space to the vehicle's, in millimetres, with everything shut. */
  matrix: Matrix4;
}

export interface Bodywork {
  snapshot: Snapshot;
  panels: Panel[];
  bounds: Bounds;
}

/** The bounds grow to a multiple of this, so that most swaps leave them as they are. */
const BOUNDS_STEP_MM = 50;

/** Leaves out wheels, what lies under a cover, what is towed, and carried builds, which have liveries of their own. */
function isOutside(place: Place, root: Place): boolean {
  if (place === root) return true;
  const { holder, box, sceneSlot } = place;
  if (!holder || sceneSlot.carried || sceneSlot.report.slot.coveredBy) return false;
  const isLarge = box.getSize(new Vector3()).length() > root.box.getSize(new Vector3()).length() * 0.6;
  const { x, z } = box.getCenter(new Vector3());
  const isTowed = isLarge && !root.box.isEmpty() && !root.box.containsPoint(new Vector3(x, root.box.min.y, z));
  return !isTowed && !sceneSlot.report.fill?.part.fits.includes('wheel') && isOutside(holder, root);
}

/** `scope` is the path of a carried build, or `''`. Gives `undefined` if nothing there is painted. */
export function bodyworkOf(layout: Layout, scope: string): Bodywork | undefined {
  const root = layout.places.get(scope);
  if (!root) return undefined;
  const snapshot = root.sceneSlot.carried ?? root.sceneSlot.snapshot;
  const fromWorld = new Matrix4().makeScale(1000, 1000, 1000).multiply(root.world.clone().invert());
  const whole = new Box3();
  const panels = [...layout.places.values()].flatMap((place) => {
    const { model, world } = place;
    if (!model || !isOutside(place, root)) return [];
    return model.placedAt(fromWorld.clone().multiply(world)).flatMap(({ mesh, box, matrix }, at) => {
      const material = model.surfaces[at]?.own;
      if (!(material instanceof MeshStandardMaterial)) return [];
      if (!isPainted(model.materialNamesOf(mesh), snapshot.vehicle)) return [];
      whole.union(box.clone().applyMatrix4(matrix));
      return { mesh, material, matrix };
    });
  });
  if (whole.isEmpty()) return undefined;
  const min = whole.min.divideScalar(BOUNDS_STEP_MM).floor().multiplyScalar(BOUNDS_STEP_MM).toArray();
  const max = whole.max.divideScalar(BOUNDS_STEP_MM).ceil().multiplyScalar(BOUNDS_STEP_MM).toArray();
  return { snapshot, panels, bounds: { min, max } };
}
