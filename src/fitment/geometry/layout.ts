import { spline } from '../../modelling/spline.ts';
import { times } from '../../modelling/shapes.ts';
import type { Design } from './wheel-designs.ts';

export interface BoltPattern {
  boltCount: number;
  boltCircleMm: number;
  boreMm: number;
}

export interface WheelSize extends BoltPattern {
  diameterIn: number;
  widthIn: number;
  offsetMm: number;
}

/** Where a wheel's surfaces lie, in mm from the centre of its mounting face. The specs and the model both read it. */
export interface Layout {
  seatRadius: number;
  flangeRadius: number;
  barrelRadius: number;
  faceRadius: number;
  hubRadius: number;
  outerLip: number;
  innerLip: number;
  spokeClearance: number;
  /** Returns the position of the front of the spokes at a radius. */
  front: (radius: number) => number;
  back: (radius: number) => number;
}

const LIP_MM = 12.7;
const FLANGE_MM = 17.5;
const THINNEST_HUB_MM = 36;
/** No caliper comes closer to the axle than this. */
const CALIPER_FROM_MM = 108;

/** Returns the figures from which the catalog works out a design's spoke clearance, for each half inch from 13 to 26. */
export function spokeDepthsOf(design: Design): { depths: number[]; deepest: number; edgeMm: number } {
  const size = { widthIn: 14, offsetMm: 0, boltCount: 5, boltCircleMm: 100, boreMm: 60 };
  const depths = times(27, (step) => {
    const { outerLip, spokeClearance } = layoutOf(design, { ...size, diameterIn: 13 + step / 2 });
    return Math.round(outerLip - (design.dishMm ?? 0) - 3 - design.thicknessMm - spokeClearance);
  });
  const edgeMm = Math.round((LIP_MM - (design.dishMm ?? 0) - 2.5) * 10) / 10;
  return { depths, deepest: Math.max(...design.section.map(([, depth]) => depth)), edgeMm };
}

export function layoutOf(design: Design, size: WheelSize): Layout {
  const seatRadius = size.diameterIn * 12.7;
  const halfWidth = size.widthIn * 12.7 + LIP_MM;
  const dish = design.dishMm ?? 0;
  const faceRadius = seatRadius + 8 - Math.min(dish, 40) * 0.28;
  const edge = halfWidth - size.offsetMm - dish - 2.5;

  const depths = design.section.map(([, depth]) => depth);
  const section = spline(...design.section);
  const flatten = Math.min(1, (edge - THINNEST_HUB_MM) / Math.max(...depths));
  const front = (radius: number) => edge - flatten * section(radius / faceRadius);
  const back = (radius: number) => front(radius) - design.thicknessMm;
  const overCaliper = times(Math.floor(faceRadius - CALIPER_FROM_MM), (step) => back(CALIPER_FROM_MM + step));
  return {
    seatRadius,
    flangeRadius: seatRadius + FLANGE_MM,
    barrelRadius: Math.round(seatRadius - 12.7),
    faceRadius,
    hubRadius: size.boltCircleMm / 2 + 18 + design.chamferMm[0],
    outerLip: halfWidth - size.offsetMm,
    innerLip: -halfWidth - size.offsetMm,
    spokeClearance: Math.floor(Math.min(...overCaliper)),
    front,
    back,
  };
}
