/** Where the camera goes for each aim. */
import { Box3, MathUtils, Vector3, type Matrix4 } from 'three';
import { childPath, isWithin } from '../../../src/assembly/paths.ts';
import { frame, sweptRound } from './framing.ts';
import type { Layout, Place } from '../scene/layout.ts';
import { isUnmounted, upFrom } from '../state/scene-slots.ts';
import { VIEWS, type Aim } from '../state/view-state.ts';

export interface Shot {
  position: Vector3;
  target: Vector3;
  isInside: boolean;
  /** The largest distance that the user can zoom out to. */
  farthest: number;
  /** The distance from which the whole vehicle is framed. */
  whole: number;
}

interface Setting {
  layout: Layout;
  /** Where the places will be once all has stopped moving. */
  posed: Map<Place, { world: Matrix4 }>;
  scope: string;
  isExploded: boolean;
  isTurning: boolean;
  lens: { fov: number; aspect: number };
}

/** The margins around the framed subject. `nearest` limits how close the camera goes to a small part. */
const MARGIN = { height: 0.86, vehicle: 1.15, part: 1.5, nearest: 0.58 };
/** A part is dwarfed if it is smaller than this share of itself with all that it holds. */
const DWARFED = 0.42;
const HEAD_TURN = 0.02;

function pointsOf({ posed }: Setting, isIncluded: (fullPath: string) => boolean): Vector3[] {
  return [...posed]
    .filter(([{ sceneSlot }]) => isIncluded(sceneSlot.fullPath))
    .flatMap(([{ model }, { world }]) => model?.outline.map((point) => point.clone().applyMatrix4(world)) ?? []);
}

function pointsUnder(fullPath: string, setting: Setting): Vector3[] {
  return pointsOf(setting, (path) => isWithin(path, fullPath));
}

/** A part is framed with all that it holds, unless that would dwarf it, as a trailer does its hitch. */
function pointsToFrame(fullPath: string, setting: Setting): Vector3[] {
  const [own, all] = [pointsOf(setting, (path) => path === fullPath), pointsUnder(fullPath, setting)];
  const sizeOf = (points: Vector3[]) => new Box3().setFromPoints(points).getSize(new Vector3()).length();
  return own.length > 0 && sizeOf(own) < DWARFED * sizeOf(all) ? own : all;
}

/** The nearest view that a slot or one above it declares, reflected where that slot is on a mirrored part. */
function directionTo(place: Place | undefined, scope: string): Vector3 | undefined {
  if (!place?.holder || place.sceneSlot.scope !== scope) return undefined;
  const { view } = place.sceneSlot.report.slot;
  if (!view) return directionTo(place.holder, scope);
  return new Vector3(view[0] * Math.sign(place.holder.world.determinant()), Math.max(view[1], 0.06), view[2]);
}

export function markerOf(place: Place, world: Matrix4): Vector3 {
  return new Vector3(...(place.sceneSlot.report.slot.marker ?? [0, 0, 0])).applyMatrix4(world);
}

/** The distance from which the view has the span that a slot, or the nearest one above it, declares. */
function declaredDistance({ sceneSlot }: Place, { scope, lens }: Setting): number | undefined {
  const declaring = upFrom(sceneSlot).find((each) => each.scope === scope && each.report.slot.viewSpan);
  const span = declaring?.report.slot.viewSpan;
  return span && span / (2 * Math.tan(MathUtils.degToRad(lens.fov / 2)) * Math.min(1, lens.aspect));
}

/** Frames a slot's parts, or its marker, with enough of the vehicle around them to show where they are. */
function closeUp(subject: Place, direction: Vector3, setting: Setting): ReturnType<typeof frame> {
  const { layout, posed, scope, lens } = setting;
  const own = pointsToFrame(subject.sceneSlot.fullPath, setting);
  const marker = markerOf(subject, posed.get(subject)?.world ?? subject.world);
  const { target, distance } = frame(
    own.length > 0 ? own : isUnmounted(subject.sceneSlot) ? pointsUnder(scope, setting) : [marker],
    direction,
    lens,
  );
  const shell = isUnmounted(subject.sceneSlot) ? undefined : layout.places.get(scope);
  const around =
    shell?.model?.outline.map((point) => point.clone().applyMatrix4(shell.world)) ?? pointsUnder(scope, setting);
  // The body may be high above the floor, as a mech's is, so the floor under it is included.
  const toFloor = around.flatMap((point) => [point, point.clone().setY(0)]);
  const nearest =
    declaredDistance(subject, setting) ?? frame(toFloor, new Vector3(...VIEWS.Front), lens).distance * MARGIN.nearest;
  return { target, distance: Math.max(distance * MARGIN.part, nearest, 0.3) };
}

export function shotFor(aim: Aim, setting: Setting): Shot {
  const { layout, scope, lens } = setting;
  const vehicle = layout.places.get(scope);
  const cabin = vehicle?.sceneSlot.report.fill?.part.cabin;
  const all = pointsUnder(scope, setting);
  // The margin keeps a tall vehicle from being hidden behind the view bar.
  const clear = { fov: lens.fov * MARGIN.height, aspect: lens.aspect / MARGIN.height };
  const wholeFrom = (direction: Vector3) => {
    const { target, distance } = frame(setting.isTurning ? sweptRound(all) : all, direction, clear);
    return { target, distance: distance * MARGIN.vehicle || 0.3 };
  };
  if (aim.view === 'Cabin' && cabin) {
    const [eye, ahead] = [
      new Vector3(...cabin.eye).applyMatrix4(vehicle.world),
      new Vector3(...cabin.target).applyMatrix4(vehicle.world),
    ];
    return {
      position: eye,
      target: ahead.sub(eye).setLength(HEAD_TURN).add(eye),
      isInside: true,
      farthest: HEAD_TURN,
      whole: Infinity,
    };
  }

  if (aim.view === 'given') {
    const [position, target] = [new Vector3(...aim.position), new Vector3(...aim.target)];
    const distance = position.distanceTo(target);
    const isInside = distance < HEAD_TURN * 2;
    const whole = wholeFrom(position.clone().sub(target).normalize()).distance;
    return { position, target, isInside, farthest: isInside ? HEAD_TURN : distance * 2.2, whole };
  }

  const subject = aim.view === 'slot' ? layout.places.get(childPath(scope, aim.path)) : undefined;
  const named =
    aim.view === 'whole' ? aim.from : VIEWS[aim.view === 'slot' || aim.view === 'Cabin' ? 'Front' : aim.view];
  const direction = (directionTo(subject, scope) ?? new Vector3(...named)).normalize();
  // Exploded parts hide each other less when they are seen from higher up.
  if (setting.isExploded) direction.setY(Math.max(direction.y, 0.42)).normalize();
  const whole = wholeFrom(direction);
  const wholeDistance = whole.distance;
  const { target, distance } = subject ? closeUp(subject, direction, setting) : whole;
  target.y = Math.max(target.y, Math.min(0.05, wholeDistance / 100));
  const position = direction.multiplyScalar(Math.min(distance, wholeDistance * 1.1)).add(target);
  return { position, target, isInside: false, farthest: wholeDistance * 2.2, whole: wholeDistance };
}
