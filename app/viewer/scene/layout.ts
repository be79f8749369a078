/** Computes where every slot is, both at rest and with hinges open and parts exploded. */
import { Box3, Matrix3, Matrix4, Vector3 } from 'three';
import { childPath, follow } from '../../../src/assembly/paths.ts';
import { isUnmounted, type SceneSlot } from '../state/scene-slots.ts';
import type { Pose } from '../state/view-state.ts';
import { coverersIn } from './covers.ts';
import { lowestOf } from './extent.ts';
import type { PartModel } from './part-model.ts';
import { matrixOf, swingOf } from './placement.ts';
import { matrixOfMove } from './pose.ts';
import type { ShadowCasters } from './shadow.ts';

export interface Place {
  sceneSlot: SceneSlot;
  holder: Place | undefined;
  model: PartModel | undefined;
  /** Its matrix at rest, in its holder's space. */
  local: Matrix4;
  world: Matrix4;
  /** The bounding box of its model at rest, in world space. */
  box: Box3;
  /** Its offset from its holder in the exploded view, in world space. */
  away: Vector3;
}

/** The progress of each animation in a frame, from 0 to 1. */
export interface Movement {
  explode: number;
  open: (sceneSlot: SceneSlot) => number;
  arrived: (place: Place) => number;
}

/** These distances are shares of the vehicle's size. */
const SPREAD = { lift: 0.13, top: 0.16, nested: 0.08, arrival: 0.025 };

/**
 * Gives a part's exploded offset. It moves away from its holder's centre, or in its holder's direction if it is centred
 * on it.
 */
function awayFrom(place: Place, holder: Place, size: number, isCover: boolean): Vector3 {
  const around = holder.box.isEmpty() ? (holder.holder ?? holder).box : holder.box;
  if (place.box.isEmpty() || around.isEmpty()) return new Vector3();
  const half = around
    .getSize(new Vector3())
    .multiplyScalar(0.5)
    .addScalar(size * 0.01);
  const lie = place.box.getCenter(new Vector3()).sub(around.getCenter(new Vector3())).divide(half);
  const isTop = !holder.holder || holder.sceneSlot.carried !== undefined;
  if (!isTop) {
    const onward = lie.length() < 0.5 ? holder.away : lie.normalize().add(holder.away.clone().normalize());
    return onward.clone().setLength(size * SPREAD.nested * (place.sceneSlot.report.slot.coveredBy ? -0.7 : 1));
  }
  const isCovered = place.sceneSlot.report.slot.coveredBy !== undefined;
  const way = new Vector3(lie.x * 0.5, 0, lie.z * 0.35);
  if (Math.abs(lie.x) > 0.6) way.set(Math.sign(lie.x) * (isCovered ? 0.6 : 1.45), 0, lie.z * 0.3);
  else if (Math.abs(lie.z) > 0.78) way.set(0, lie.y + 0.3, Math.sign(lie.z) * (1 + Math.max(lie.y, 0) * 0.2));
  else if (isCover) way.y = 2.3;
  else if (isCovered) way.y = place.sceneSlot.report.slot.coveredBy?.join() === '/' && lie.y < -0.2 ? -0.7 : 1.35;
  else way.y = lie.y < -0.4 ? -0.45 : 0.4;
  return way.multiplyScalar(size * SPREAD.top);
}

/**
 * If the vehicle has no body model, each part moves away from the middle of the floor. A slot without meshes moves with
 * its holder.
 */
function outward({ box, holder }: Place, whole: Box3): Vector3 {
  if (!holder) return new Vector3();
  return box.isEmpty()
    ? outward(holder, whole)
    : box.getCenter(new Vector3()).sub(whole.getCenter(new Vector3()).setY(whole.min.y));
}

export class Layout {
  readonly places = new Map<string, Place>();
  readonly #size: number;

  constructor(sceneSlots: ReadonlyMap<string, SceneSlot>, models: ReadonlyMap<string, PartModel>) {
    for (const sceneSlot of sceneSlots.values()) {
      const { fullPath, report, snapshot, carried } = sceneSlot;
      const [holder, model] = [sceneSlot.holder && this.places.get(sceneSlot.holder.fullPath), models.get(fullPath)];
      const placement = snapshot.placementOf(report);
      const local = matrixOf(placement);
      if (placement.node !== undefined && holder?.model) local.premultiply(holder.model.nodeMatrix(placement.node));
      if (carried) local.multiply(matrixOf(carried.placementOf(carried.root)));
      const world = holder ? holder.world.clone().multiply(local) : local;
      model?.setMirrored(world.determinant() < 0);
      this.places.set(fullPath, { sceneSlot, holder, model, local, world, box: new Box3(), away: new Vector3() });
    }
    this.link();
    for (const { model, world, box } of this.places.values()) if (model) box.copy(model.box).applyMatrix4(world);
    if (!sceneSlots.get('')?.report.fill?.part.stance) this.#setDown();

    const isLoose = [...sceneSlots.values()].every(isUnmounted);
    const shell = isLoose
      ? [...this.places.values()].reduce((all, { box }) => all.union(box), new Box3())
      : this.places.get('')?.box;
    this.#size = shell && !shell.isEmpty() ? shell.getSize(new Vector3()).length() : 1;
    const coverers = coverersIn(sceneSlots);
    for (const place of this.places.values()) {
      if (!place.holder) continue;
      place.away =
        isLoose && shell
          ? outward(place, shell).sub(outward(place.holder, shell))
          : awayFrom(place, place.holder, this.#size, coverers.has(place.sceneSlot.fullPath));
    }
  }

  /** A vehicle without a stance rests on its lowest point, wherever its model has its origin and whatever is fitted. */
  #setDown(): void {
    const places = [...this.places.values()];
    const lift = new Vector3(0, -lowestOf(places.flatMap(({ model, world }) => model?.placedAt(world) ?? [])), 0);
    // The root's `local` is its `world`.
    for (const { world, box } of places) {
      world.premultiply(new Matrix4().setPosition(lift));
      box.translate(lift);
    }
  }

  /**
   * Moves each part's linkage to the slots that it follows, with the vehicle at `scope` in a pose. Hinges and the
   * exploded view do not count, so a part keeps its shape while it is taken apart.
   */
  link(pose?: Pose, scope = ''): void {
    const matrixAt = ({ sceneSlot, holder, local }: Place): Matrix4 => {
      const move = pose?.moves.find(({ path }) => path && childPath(scope, path) === sceneSlot.fullPath);
      const above = holder ? matrixAt(holder) : new Matrix4();
      return (move ? above.multiply(matrixOfMove(move)) : above).multiply(local);
    };
    for (const place of this.places.values()) {
      const { fullPath, carried, report, scope: own } = place.sceneSlot;
      place.model?.follow((route) => {
        const path = carried ? childPath(fullPath, follow('', route)) : childPath(own, follow(report.path, route));
        const followed = this.places.get(path);
        return followed && matrixAt(place).invert().multiply(matrixAt(followed));
      });
    }
  }

  /** Each place's matrices, in its holder's space and in the world. */
  posed({ explode, open, arrived }: Movement): Map<Place, { local: Matrix4; world: Matrix4 }> {
    const posed = new Map<Place, { local: Matrix4; world: Matrix4 }>();
    for (const place of this.places.values()) {
      const { holder, sceneSlot, away } = place;
      const shift = holder
        ? away
            .clone()
            .multiplyScalar(explode)
            .add(away.clone().setLength(this.#size * SPREAD.arrival * (1 - arrived(place))))
        : new Vector3(0, this.#size * SPREAD.lift * explode, 0);
      if (holder) shift.applyMatrix3(new Matrix3().setFromMatrix4(holder.world).invert());
      const local = new Matrix4().setPosition(shift).multiply(place.local);
      if (sceneSlot.report.slot.hinge) local.multiply(swingOf(sceneSlot.report.slot.hinge, open(sceneSlot)));
      const above = holder && posed.get(holder)?.world;
      posed.set(place, { local, world: above ? above.clone().multiply(local) : local });
    }
    return posed;
  }

  shadowCasters(): ShadowCasters {
    return { bodies: this.bodies(), parts: [...this.places.values()].map(({ box }) => box) };
  }

  /** The boxes of the things that stand on the ground: the vehicle, what it carries, and what it tows. */
  bodies(): Box3[] {
    const bodies = new Map<Place, Box3>();
    const bodyOf = new Map<Place, Box3>();
    for (const place of this.places.values()) {
      const above = place.holder && bodyOf.get(place.holder);
      const isLarge = place.box.getSize(new Vector3()).length() > this.#size * 0.6;
      const isApart = !above || (isLarge && !above.containsPoint(place.box.getCenter(new Vector3())));
      const body = isApart ? new Box3() : above;
      if (isApart) bodies.set(place, body);
      bodyOf.set(place, body.union(place.box));
    }
    return [...bodies.values()].filter((box) => !box.isEmpty());
  }
}
