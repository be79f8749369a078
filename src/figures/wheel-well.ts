/**
 * How near a steered and compressed tyre comes to its wheel well. The tyre is a cylinder with round shoulders. The well
 * is a liner round the hub, an inner wall, and the rolled lip of the fender.
 *
 * Lengths are in millimetres. A point is [out, up, forward] from the centre of the hub's face, at rest.
 */
import { index, toNumber, type Value } from '../expression/value.ts';

export type WellPoint = [out: number, up: number, forward: number];

/** `steer` runs from −1 to 1, where 1 turns the front of the tyre outward at full lock. `bump` runs from 0 to 1. */
export interface Pose {
  steer: number;
  bump: number;
}

export interface Contact {
  what: 'fender lip' | 'liner' | 'inner wall';
  /** A negative gap is an overlap. It is rounded to a tenth, so that it is judged as it is printed. */
  gapMm: number;
  /** The place on the well that the tyre comes nearest to. */
  point: WellPoint;
}

/** The wheel's named values that the model reads. */
export const WELL_VALUES = [
  'tyreRadiusMm',
  'treadWidthMm',
  'rimRadiusMm',
  'netOffsetMm',
  'camberDeg',
  'heightChangeMm',
  'lipInsideMm',
  'openingMm',
  'linerMm',
  'wellLength',
  'wallMm',
  'lockDeg',
  'axisMm',
  'bumpMm',
  'travelMm',
  'camberDegPerMm',
] as const;
export type Well = Record<(typeof WELL_VALUES)[number], number>;

/** The lip is rolled into a bead of this radius, which reaches a little into the opening. */
const BEAD = { radiusMm: 5, inMm: 2 };
/** A car is steered hard only at low speed, so it then stays short of its bump stops by a share of its travel. */
const STEERED = { unusedShare: 0.4, fromDeg: 14 };
const RADIANS = Math.PI / 180;
/** A half turn is searched in 12 strides, and then by halving the stride down to one of these steps. */
const STRIDE = 32;
const STEPS = 12 * STRIDE;

/** A direction in side view, of unit length. */
interface Way {
  up: number;
  forward: number;
}

/** The directions from ahead, over the top, to behind. A chart judges hundreds of sizes, so they are worked out once. */
const WAYS: Way[] = Array.from({ length: STEPS + 1 }, (_, at) => ({
  up: Math.sin((at * Math.PI) / STEPS),
  forward: Math.cos((at * Math.PI) / STEPS),
}));

/** Finds the direction in which a smooth gap is least. */
function leastAround(gapAt: (way: Way) => number): { way: Way; gap: number } {
  const least = { at: 0, way: { up: 0, forward: 1 }, gap: Infinity };
  const consider = (at: number) => {
    const way = WAYS[at];
    const gap = way ? gapAt(way) : Infinity;
    if (!way || gap >= least.gap) return;
    least.at = at;
    least.way = way;
    least.gap = gap;
  };
  for (let at = 0; at <= STEPS; at += STRIDE) consider(at);
  for (let stride = STRIDE / 2; stride >= 1; stride /= 2) {
    const middle = least.at;
    consider(middle - stride);
    consider(middle + stride);
  }
  return least;
}

/** What a pose does to a wheel. It leans about its hub, then turns about the steering axis, and then rises. */
export function motionOf(well: Well, { steer, bump }: Pose) {
  const steerDeg = steer * well.lockDeg + 0;
  const unused = STEERED.unusedShare * well.travelMm * Math.min(1, Math.abs(steerDeg) / STEERED.fromDeg);
  const riseMm = bump * Math.max(0, well.bumpMm - unused);
  return { steerDeg, riseMm, camberDeg: well.camberDeg - riseMm * well.camberDegPerMm };
}

/** The posed tyre: its centre, the direction of its axle, and the size of the cylinder inside its round shoulders. */
function tyreOf(well: Well, pose: Pose) {
  const { steerDeg, riseMm, camberDeg } = motionOf(well, pose);
  const [turn, lean] = [steerDeg * RADIANS, -camberDeg * RADIANS];
  const shoulder = 16 + 0.12 * (well.tyreRadiusMm - well.rimRadiusMm);
  const arm = well.axisMm - well.netOffsetMm * Math.cos(lean);
  const centre: WellPoint = [
    arm * Math.cos(turn) - well.axisMm,
    riseMm - well.netOffsetMm * Math.sin(lean),
    -arm * Math.sin(turn),
  ];
  const axle: WellPoint = [Math.cos(lean) * Math.cos(turn), Math.sin(lean), -Math.cos(lean) * Math.sin(turn)];
  return { centre, axle, shoulder, radius: well.tyreRadiusMm - shoulder, half: well.treadWidthMm / 2 - shoulder };
}
type Tyre = ReturnType<typeof tyreOf>;

/** How far the tyre reaches in a direction of unit length. */
function reach({ centre, axle, shoulder, radius, half }: Tyre, out: number, up: number, forward: number): number {
  const along = axle[0] * out + axle[1] * up + axle[2] * forward;
  const middle = centre[0] * out + centre[1] * up + centre[2] * forward;
  return middle + half * Math.abs(along) + radius * Math.sqrt(Math.max(0, 1 - along ** 2)) + shoulder;
}

/** The point of the tyre that reaches furthest in a direction of unit length. */
function furthest({ centre, axle, shoulder, radius, half }: Tyre, way: WellPoint): WellPoint {
  const along = axle[0] * way[0] + axle[1] * way[1] + axle[2] * way[2];
  const across = radius / (Math.sqrt(Math.max(0, 1 - along ** 2)) || Infinity);
  // A tread that meets the well squarely touches it in the middle.
  const side = Math.abs(along) < 1e-6 ? 0 : half * Math.sign(along);
  const on = (at: 0 | 1 | 2) => centre[at] + axle[at] * (side - along * across) + way[at] * (across + shoulder);
  return [on(0), on(1), on(2)];
}

/** The distance from a point to the tyre, which is negative inside it. */
function distance({ centre, axle, shoulder, radius, half }: Tyre, point: WellPoint): number {
  const x = point[0] - centre[0];
  const y = point[1] - centre[1];
  const z = point[2] - centre[2];
  const along = x * axle[0] + y * axle[1] + z * axle[2];
  const side = Math.abs(along) - half;
  const tread = Math.sqrt(Math.max(0, x * x + y * y + z * z - along ** 2)) - radius;
  return (side > 0 && tread > 0 ? Math.sqrt(side ** 2 + tread ** 2) : Math.max(side, tread)) - shoulder;
}

/** The gaps between a posed tyre and each part of its well, the tightest first. */
export function contactsOf(well: Well, pose: Pose): [Contact, Contact, Contact] {
  const tyre = tyreOf(well, pose);
  const around = (out: number, radius: number, way: Way): WellPoint => [
    out,
    well.heightChangeMm + radius * way.up,
    radius * well.wellLength * way.forward,
  ];
  const onLip = (way: Way) => around(well.lipInsideMm + BEAD.radiusMm, well.openingMm - BEAD.inMm, way);
  const lip = leastAround((way) => distance(tyre, onLip(way)) - BEAD.radiusMm);
  const liner = leastAround(({ up, forward }) => {
    const wall = well.linerMm * Math.sqrt(up ** 2 + (well.wellLength * forward) ** 2) + well.heightChangeMm * up;
    return wall - reach(tyre, 0, up, forward);
  });
  const [linerOut] = furthest(tyre, [0, liner.way.up, liner.way.forward]);
  const [wallOut, wallUp, wallForward] = furthest(tyre, [-1, 0, 0]);
  const contacts: [Contact, Contact, Contact] = [
    { what: 'fender lip', gapMm: lip.gap, point: onLip(lip.way) },
    { what: 'liner', gapMm: liner.gap, point: around(Math.min(linerOut, well.lipInsideMm), well.linerMm, liner.way) },
    { what: 'inner wall', gapMm: well.wallMm + wallOut, point: [-well.wallMm, wallUp, wallForward] },
  ];
  for (const contact of contacts) contact.gapMm = Math.round(contact.gapMm * 10) / 10 + 0;
  return contacts.toSorted((first, second) => first.gapMm - second.gapMm) as typeof contacts;
}

/** A tyre may catch the lip on the way to full lock and be clear of it there. Both ways are alike, as the well is. */
const STEERS = [1, 0.7, 0.4, 0.25, 0.12];

export type Tightest = Contact & { pose: Pose };

/** The tightest gap at a compression, with the wheel straight or else at any steering angle. */
export function tightestOf(well: Well, isSteered: boolean, bump: number): Tightest {
  const { contact, pose } = (isSteered ? STEERS : [0])
    .map((steer) => ({ pose: { steer, bump }, contact: contactsOf(well, { steer, bump })[0] }))
    .reduce((least, other) => (other.contact.gapMm < least.contact.gapMm ? other : least));
  return { ...contact, pose };
}

/** Rules call this as `figures.tightestInWell(part, isSteered, bump)`, and read `what`, `gapMm` and `isAtLock`. */
function tightestInWell(wheel: Value, isSteered: Value, bump: Value): Value {
  const well = Object.fromEntries(WELL_VALUES.map((name) => [name, toNumber(index(wheel, name))])) as Well;
  const { what, gapMm, pose } = tightestOf(well, isSteered === true, toNumber(bump));
  return { what, gapMm, isAtLock: pose.steer === 1 };
}

export const WELL_FIGURES = { tightestInWell: () => tightestInWell };
