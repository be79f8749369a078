/** While a wheel or a tyre is being generated, the slot's last model is drawn in its place, stretched to the new size. */
import { BufferAttribute, Group, MathUtils, Mesh, Vector3 } from 'three';
import { FLANGE_MM, lipsOf, sectionWidthMm, tyreRadiusMm, type Recipe } from '../../../src/fitment/recipe.ts';
import { matrixWithin } from '../scene/model-space.ts';
import type { SceneSlot } from '../state/scene-slots.ts';
import type { SceneSlots } from '../models/build-models.ts';
import { meshesOf, type LoadedModel, type ParsedModel } from '../models/gltf.ts';
import { keyOf, modelNameAt, recipeAt } from '../models/model-names.ts';

/** A ring round the axle, in mm. */
interface Ring {
  radius: number;
  inner: number;
  outer: number;
}

/** A tyre is at its widest this share of the way from its bead to its tread. */
const WIDEST_AT = 0.36;

/** A wheel spans from its axle to its flange, and a tyre from there to its tread. */
function ringsOf({ kind, shape }: Recipe): [Ring, Ring] {
  if (kind === 'wheel') {
    const { innerLip: inner, outerLip: outer } = lipsOf(shape);
    return [
      { radius: 0, inner, outer },
      { radius: shape.diameterIn * 12.7 + FLANGE_MM, inner, outer },
    ];
  }
  const [bead, half] = [shape.rimWidthIn * 12.7, sectionWidthMm(shape) / 2];
  return [
    { radius: shape.rimIn * 12.7 + FLANGE_MM, inner: -bead, outer: bead },
    { radius: tyreRadiusMm(shape), inner: -half, outer: half },
  ];
}

/** Returns a copy of a model with geometry of its own. The rim and the tyre then meet, whatever their new sizes. */
export function stretched({ scene }: ParsedModel, from: Recipe, to: Recipe): ParsedModel {
  const [[oldFirst, oldLast], [first, last]] = [ringsOf(from), ringsOf(to)];
  const point = new Vector3();
  const along = (x: number, old: Ring, ring: Ring) =>
    MathUtils.mapLinear(x, old.inner, old.outer, ring.inner, ring.outer);
  const meshes = meshesOf(scene).map((mesh) => {
    const [position, matrix] = [mesh.geometry.getAttribute('position'), matrixWithin(mesh, scene)];
    const moved = new BufferAttribute(new Float32Array(position.count * 3), 3);
    for (let at = 0; at < position.count; at++) {
      const { x, y, z } = point.fromBufferAttribute(position, at).applyMatrix4(matrix).multiplyScalar(1000);
      const radius = Math.sqrt(y * y + z * z);
      const share = MathUtils.inverseLerp(oldFirst.radius, oldLast.radius, radius);
      const growth = radius && MathUtils.lerp(first.radius, last.radius, share) / radius;
      const blend = MathUtils.clamp(share / WIDEST_AT, 0, 1);
      const across = MathUtils.lerp(along(x, oldFirst, first), along(x, oldLast, last), blend);
      moved.setXYZ(at, across / 1000, (y * growth) / 1000, (z * growth) / 1000);
    }
    const geometry = mesh.geometry.clone().setAttribute('position', moved);
    return new Mesh(Object.assign(geometry, { boundingBox: null, boundingSphere: null }), mesh.material);
  });
  return { scene: new Group().add(...meshes), animations: [], isGenerated: true };
}

/** The true model that was last drawn in a slot of a vehicle. */
interface Original {
  model: ParsedModel;
  recipe: Recipe;
  vehicle: string;
}

const vehicleOf = ({ snapshot }: SceneSlot) => snapshot.vehicle.identity;

/** The stand-ins of one 3D view. It owns their geometry. */
export class StandIns {
  #originals = new Map<string, Original>();
  /** By the original's scene and the new recipe, so that four equal wheels share one. */
  readonly #made = new Map<string, ParsedModel>();

  /** Gives a model for a slot whose own is still being generated, if it has had one of that kind before. */
  for(sceneSlot: SceneSlot): ParsedModel | undefined {
    const [original, name] = [this.#originals.get(sceneSlot.fullPath), modelNameAt(sceneSlot)];
    if (typeof name !== 'object' || original?.recipe.kind !== name.kind) return undefined;
    if (original.vehicle !== vehicleOf(sceneSlot)) return undefined;
    const key = original.model.scene.uuid + keyOf(name);
    const model = this.#made.get(key) ?? stretched(original.model, original.recipe, name);
    this.#made.set(key, model);
    return model;
  }

  /** Notes what is now on screen, and frees the stand-ins that are not. */
  follow(sceneSlots: SceneSlots, models: ReadonlyMap<string, LoadedModel>): void {
    const [standIns, drawn] = [new Set<LoadedModel>(this.#made.values()), new Set(models.values())];
    const originalAt = (sceneSlot: SceneSlot): Original | undefined => {
      const [model, recipe] = [models.get(sceneSlot.fullPath), recipeAt(sceneSlot)];
      if (!model || 'failure' in model || standIns.has(model)) return this.#originals.get(sceneSlot.fullPath);
      const { generated, nodes, transform } = sceneSlot.report.fill?.part ?? {};
      const isInPlace = model.isGenerated || !(generated?.scaled || nodes || transform);
      return recipe && isInPlace ? { model, recipe, vehicle: vehicleOf(sceneSlot) } : undefined;
    };
    this.#originals = new Map(
      [...sceneSlots].flatMap(([path, sceneSlot]) => {
        const original = originalAt(sceneSlot);
        return original ? [[path, original] as const] : [];
      }),
    );
    for (const [key, model] of this.#made) {
      if (drawn.has(model)) continue;
      this.#made.delete(key);
      for (const { geometry } of meshesOf(model.scene)) geometry.dispose();
    }
  }
}
