/** Where the camera goes for each aim. */
import { Box3, Vector3, type Matrix4 } from 'three';
import { childPath, isWithin } from '../../src/assembly/paths.ts';
import { distanceToSee } from './framing.ts';
import type { Layout, Place } from './layout.ts';
import { VIEWS, type Aim } from './stage.ts';

export interface Shot {
  position: Vector3;
  target: Vector3;
  isInside: boolean;
  /** How far the user may back away. */
  farthest: number;
}

interface Setting {
  layout: Layout;
  /** Where the places will be once all has stopped moving. */
  posed: Map<Place, { world: Matrix4 }>;
  scope: string;
  lens: { fov: number; aspect: number };
}

/** Room around what is framed, and how much of the way to a small part the camera goes. */
const MARGIN = { vehicle: 1.16, part: 1.5, nearest: 0.5 };
const HEAD_TURN = 0.02;

function pointsUnder(address: string, { posed }: Setting): Vector3[] {
  return [...posed]
    .filter(([{ spot }]) => isWithin(spot.address, address))
    .flatMap(([{ model }, { world }]) => model?.outline.map((point) => point.clone().applyMatrix4(world)) ?? []);
}

function centreOf(points: Vector3[]): Vector3 {
  return new Box3().setFromPoints(points).getCenter(new Vector3());
}

/** The nearest view that a slot or one above it declares, reflected where that slot is on a mirrored part. */
function directionTo(place: Place | undefined, scope: string): Vector3 | undefined {
  if (!place?.holder || place.spot.scope !== scope) return undefined;
  const { view } = place.spot.report.slot;
  if (!view) return directionTo(place.holder, scope);
  return new Vector3(view[0] * Math.sign(place.holder.world.determinant()), Math.max(view[1], 0.06), view[2]);
}

export function markerOf(place: Place, world: Matrix4): Vector3 {
  return new Vector3(...(place.spot.report.slot.marker ?? [0, 0, 0])).applyMatrix4(world);
}

export function shotFor(aim: Aim, setting: Setting): Shot {
  const { layout, posed, scope, lens } = setting;
  const vehicle = layout.places.get(scope);
  const cabin = vehicle?.spot.report.fill?.part.cabin;
  if (aim.view === 'Cabin' && cabin) {
    const [eye, ahead] = [
      new Vector3(...cabin.eye).applyMatrix4(vehicle.world),
      new Vector3(...cabin.target).applyMatrix4(vehicle.world),
    ];
    return { position: eye, target: ahead.sub(eye).setLength(HEAD_TURN).add(eye), isInside: true, farthest: HEAD_TURN };
  }

  const subject = aim.view === 'slot' ? layout.places.get(childPath(scope, aim.path)) : undefined;
  const named = aim.view === 'slot' || aim.view === 'Cabin' ? VIEWS.Front : VIEWS[aim.view];
  const direction = (directionTo(subject, scope) ?? new Vector3(...named)).normalize();
  const whole = pointsUnder(scope, setting);
  const wholeDistance = Math.max(distanceToSee(whole, centreOf(whole), direction, lens) * MARGIN.vehicle, 0.3);

  const own = subject ? pointsUnder(subject.spot.address, setting) : whole;
  const points = subject && own.length === 0 ? [markerOf(subject, posed.get(subject)?.world ?? subject.world)] : own;
  const target = centreOf(points);
  const shell = vehicle?.model ? pointsUnder(scope, { ...setting, posed: new Map([[vehicle, vehicle]]) }) : whole;
  const nearest = distanceToSee(shell, centreOf(shell), new Vector3(...VIEWS.Front), lens) * MARGIN.nearest;
  const distance = subject
    ? Math.min(Math.max(distanceToSee(points, target, direction, lens) * MARGIN.part, nearest), wholeDistance * 1.1)
    : wholeDistance;
  target.y = Math.max(target.y, 0.05);
  return {
    position: direction.multiplyScalar(distance).add(target),
    target,
    isInside: false,
    farthest: Math.max(wholeDistance * 2.2, distance),
  };
}
