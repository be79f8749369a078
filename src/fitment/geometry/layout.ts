/** Where a wheel's surfaces lie at any size. `src/garage/wheels/sizes.ts` has the same sums as expressions. */
import { MathUtils } from 'three';
import { times } from '../../modelling/shapes.ts';
import { spline } from '../../modelling/spline.ts';
import { FLANGE_MM, lipsOf, type WheelShape } from '../recipe.ts';
import type { Design } from './wheel-designs.ts';

/** Distances are in mm from the centre of the mounting face. The specs and the model both read them. */
export interface Layout {
  seatRadius: number;
  flangeRadius: number;
  barrelRadius: number;
  faceRadius: number;
  hubRadius: number;
  outerLip: number;
  innerLip: number;
  /** How far the face's outer edge lies behind the lip. */
  dish: number;
  /** How much deeper than its design the centre is sunk. It is negative where the face bulges outward. */
  bowl: number;
  thickness: number;
  spokeClearance: number;
  /** Returns the position of the front of the spokes at a radius. */
  front: (radius: number) => number;
  back: (radius: number) => number;
}

export const THINNEST_HUB_MM = 36;
/** No caliper comes closer to the axle than this. */
export const CALIPER_FROM_MM = 108;
/** A face without a dish still lies this far behind the lip. */
export const RECESS_MM = 2.5;
/** The centre is sunk by at most this share of the rim's radius, if the lip can take the rest. */
export const DEEPEST_SHARE = 0.4;
/** The face is joined to the barrel at least this far from the inner lip. */
const SHORTEST_BARREL_MM = 57;

/** A deep face must pass inside the tyre's bead, so it is smaller. */
function faceRadiusOf(diameterIn: number, dishMm: number): number {
  return diameterIn * 12.7 + 8 - Math.min(dishMm, 40) * 0.28;
}

/** Returns the greatest value of a function of the radius, over the ring in which a caliper can lie. */
function mostOverCaliper(faceRadius: number, valueAt: (radius: number) => number): number {
  const steps = Math.max(0, Math.floor(faceRadius - CALIPER_FROM_MM));
  return Math.max(valueAt(faceRadius), ...times(steps, (step) => valueAt(CALIPER_FROM_MM + step)));
}

/** Returns how far a design's section dips over the caliper, to a tenth of a millimetre. */
export function caliperDepthOf({ section, dishMm = 0 }: Design, diameterIn: number): number {
  const [curve, faceRadius] = [spline(...section), faceRadiusOf(diameterIn, dishMm)];
  return Math.round(10 * mostOverCaliper(faceRadius, (radius) => curve(radius / faceRadius))) / 10;
}

/** The figures of a design that decide where its face lies. */
export function faceFiguresOf({ section, dishMm = 0, trim, chamferMm, hubMm, concavity, thicknessMm }: Design) {
  return {
    dishMm,
    leastDishMm: trim === 'beadlock' ? 14 : trim === 'rivets' ? 4 : 0,
    deepest: Math.max(...section.map(([, depth]) => depth)),
    hubRimMm: 18 + chamferMm[0],
    hubMm,
    concavity,
    thicknessMm,
  };
}

/** The shape of a sunken centre, from 1 at the hub to 0 at the rim. It is steepest a third of the way out. */
const hollow = (share: number) => (1 - share) ** 3 * (1 + 3 * share);
const dome = (share: number) => 1 - share ** 2;

/**
 * The offset decides how much room there is between the mounting face and the lip. With more room than the design needs,
 * the centre sinks and the lip deepens. With less, the face flattens, then loses its dish, and then bulges outward.
 */
export function layoutOf(design: Design, size: WheelShape): Layout {
  const { dishMm, leastDishMm, deepest, hubRimMm, hubMm, concavity, thicknessMm } = faceFiguresOf(design);
  const seatRadius = size.diameterIn * 12.7;
  const hubRadius = size.boltCircleMm / 2 + hubRimMm;
  const { innerLip, outerLip } = lipsOf(size);

  const room = outerLip - RECESS_MM - dishMm;
  const spare = Math.max(0, room - deepest - hubMm);
  const sunk = MathUtils.clamp(DEEPEST_SHARE * seatRadius - deepest, 0, concavity * spare);
  const wantedEdge = Math.max(room - spare + sunk, Math.min(THINNEST_HUB_MM, room + dishMm - leastDishMm));
  const edge = Math.max(wantedEdge, innerLip + SHORTEST_BARREL_MM);
  const flatten = MathUtils.clamp((edge - THINNEST_HUB_MM) / deepest, 0, 1);
  const bowl = edge < THINNEST_HUB_MM ? edge - THINNEST_HUB_MM : sunk + edge - wantedEdge;
  const dish = outerLip - RECESS_MM - edge;

  const faceRadius = faceRadiusOf(size.diameterIn, dish);
  const section = spline(...design.section);
  const along = (radius: number, end: number) => MathUtils.clamp((radius - hubRadius) / (end - hubRadius), 0, 1);
  // A bulge ends inside the flange, and inside a beadlock's ring or a row of rivets.
  const domeRadius = seatRadius - (leastDishMm > 0 ? 14 : 2);
  const bowlAt = (radius: number) =>
    bowl * (bowl < 0 ? dome(along(radius, domeRadius)) : hollow(along(radius, faceRadius)));
  const front = (radius: number) => edge - flatten * section(radius / faceRadius) - bowlAt(radius);

  const dip =
    flatten * caliperDepthOf(design, size.diameterIn) + Math.max(bowl, 0) * hollow(along(CALIPER_FROM_MM, seatRadius));
  const spokeClearance = Math.floor(edge - thicknessMm - dip + 1e-6);
  // The clearance is rounded, and the spokes are as thick as makes it exact.
  const thickness = -mostOverCaliper(faceRadius, (radius) => -front(radius)) - spokeClearance;
  return {
    seatRadius,
    flangeRadius: seatRadius + FLANGE_MM,
    barrelRadius: Math.round(seatRadius - 12.7),
    faceRadius,
    hubRadius,
    outerLip,
    innerLip,
    dish,
    bowl,
    thickness,
    spokeClearance,
    front,
    back: (radius) => front(radius) - thickness,
  };
}
