import type { Point } from '../../modelling/shapes.ts';
import type { WheelDesignName } from '../designs.ts';

/**
 * A line of [reach, sweep, width] points. Reach is a fraction of the face's radius, sweep is a fraction of one repeat's
 * angle, and width is in mm.
 */
export type Stroke = [number, number, number][];

export interface Design {
  name: string;
  repeats: number;
  /** The spokes of one repeat. Without any, the face is a disc. */
  spokes?: Stroke[];
  /** The holes that are cut from one repeat. */
  holes?: Stroke[];
  /** The face's section, as [reach, mm behind its outer edge]. It flattens where the offset leaves no room. */
  section: Point[];
  /** How far the face's outer edge lies behind the lip. */
  dishMm?: number;
  /** The greatest thickness of the hub. Where a low offset leaves more room than that, the wheel deepens instead. */
  hubMm: number;
  /** The share of that room which sinks the centre. The rest deepens the lip. */
  concavity: number;
  /** Radius of the openings' corners. */
  cornerMm: number;
  /** Width and depth of the slope between the face and an opening. */
  chamferMm: Point;
  thicknessMm: number;
  /** A colour that shades the paint on the sides of the spokes. A dark one makes the face look machined. */
  pocket?: string;
  polishedLip?: boolean;
  /** A colour that shades the paint inside a deep lip. */
  dishColour?: string;
  /** The colour of a beadlock's ring, which is copper by default. */
  ringColour?: string;
  trim?: 'rivets' | 'beadlock' | 'hubcap' | 'aero';
  /** The price and the mass are those of an 18×8 wheel. */
  price: number;
  massKg: number;
}

function twin(stroke: Stroke): Stroke[] {
  return [stroke, stroke.map(([reach, sweep, width]) => [reach, -sweep, width])];
}

const CONCAVE: Point[] = [
  [0, 46],
  [0.16, 43],
  [0.3, 30],
  [0.46, 17],
  [0.72, 5],
  [1, 0],
];
const SHALLOW: Point[] = [
  [0, 20],
  [0.2, 18],
  [0.4, 8],
  [0.7, 0],
  [1, 0],
];
const DOMED: Point[] = [
  [0, 12],
  [0.3, 10],
  [0.48, -4],
  [0.7, -7],
  [1, 0],
];
const PRESSED: Point[] = [
  [0, 16],
  [0.36, 16],
  [0.44, 0],
  [0.52, -12],
  [0.6, -11],
  [0.8, 2],
  [0.92, 6],
  [1, 0],
];

const GRAPHITE = '#4a4c52';

// prettier-ignore
const ORIGINALS = {
  Twin5: {
    name: 'Twin-5', repeats: 5, section: CONCAVE, cornerMm: 7, chamferMm: [5, 8], thicknessMm: 23, pocket: GRAPHITE,
    spokes: twin([[0.2, 0.2, 34], [0.44, 0.145, 25], [0.72, 0.125, 22], [1.02, 0.135, 22]]),
    hubMm: 52, concavity: 0.7, price: 520, massKg: 9.8,
  },
  YSpoke: {
    name: 'Y-Spoke', repeats: 7, section: CONCAVE, cornerMm: 5, chamferMm: [3.5, 6], thicknessMm: 22,
    spokes: [[[0.2, 0, 30], [0.52, 0, 21]], ...twin([[0.48, 0, 17], [0.68, 0.14, 15], [1.02, 0.235, 14]])],
    hubMm: 52, concavity: 0.7, price: 640, massKg: 8.8,
  },
  Mesh: {
    name: 'Forged Mesh', repeats: 10, section: CONCAVE, cornerMm: 3.5, chamferMm: [2.8, 5], thicknessMm: 20,
    spokes: twin([[0.28, 0, 16], [0.64, 0.5, 13], [1.02, 0.76, 12]]),
    hubMm: 52, concavity: 0.6, price: 980, massKg: 8.2,
  },
  DeepDish: {
    name: 'Deep Dish', repeats: 5, section: SHALLOW, dishMm: 48, cornerMm: 14, chamferMm: [7, 8], thicknessMm: 20,
    spokes: [[[0.2, 0, 70], [0.6, 0, 52], [1.02, 0, 54]]], trim: 'rivets', polishedLip: true,
    hubMm: 60, concavity: 0, price: 860, massKg: 10.4,
  },
  Turbine: {
    name: 'Turbine', repeats: 15, section: CONCAVE, cornerMm: 4, chamferMm: [4, 9], thicknessMm: 22, pocket: GRAPHITE,
    spokes: [[[0.26, -0.3, 15], [0.5, -0.15, 16], [0.76, 0.25, 21], [1.04, 0.85, 28]]],
    hubMm: 52, concavity: 0.7, price: 590, massKg: 10.6,
  },
  Race6: {
    name: 'Race-6', repeats: 6, section: CONCAVE, dishMm: 6, cornerMm: 15, chamferMm: [4, 4], thicknessMm: 18,
    spokes: [[[0.2, 0, 48], [0.6, 0, 37], [1.02, 0, 35]]],
    hubMm: 52, concavity: 0.7, price: 780, massKg: 7.6,
  },
  Star: {
    name: 'Concave Star', repeats: 5, section: CONCAVE.map(([reach, depth]): Point => [reach, depth * 1.6]),
    cornerMm: 8, chamferMm: [11, 11], thicknessMm: 24,
    spokes: [[[0.2, 0, 72], [1.02, 0, 36]]],
    hubMm: 52, concavity: 0.8, price: 610, massKg: 10,
  },
  Multi: {
    name: 'Multi-Spoke', repeats: 20, section: SHALLOW, cornerMm: 3.5, chamferMm: [2.6, 5], thicknessMm: 22,
    spokes: [[[0.3, 0, 14], [1.02, 0, 13]]],
    hubMm: 61, concavity: 0.5, price: 470, massKg: 10.2,
  },
  Blade: {
    name: 'Blade', repeats: 5, section: SHALLOW, cornerMm: 7, chamferMm: [5, 8], thicknessMm: 21, pocket: '#2c2e33',
    spokes: [[[0.2, -0.3, 40], [0.6, -0.12, 36], [1.04, -0.03, 52]], [[0.25, 0.12, 22], [0.6, 0.19, 20], [1.04, 0.23, 22]]],
    hubMm: 60, concavity: 0.5, price: 380, massKg: 10.4,
  },
  Aero: {
    name: 'Aero', repeats: 5, section: SHALLOW, cornerMm: 5, chamferMm: [4, 5], thicknessMm: 18, pocket: '#1e2024',
    spokes: [[[0.3, -0.12, 30], [1.1, 0.1, 104]]], trim: 'aero',
    hubMm: 64, concavity: 0.3, price: 440, massKg: 11.2,
  },
  Rally: {
    name: 'Rally Disc', repeats: 15, section: DOMED, dishMm: 14, cornerMm: 4, chamferMm: [3, 4], thicknessMm: 16,
    holes: [[[0.7, 0, 15], [0.85, 0, 27]]],
    hubMm: 62, concavity: 0, price: 390, massKg: 11,
  },
  Steel: {
    name: 'Steel', repeats: 10, section: PRESSED, dishMm: 14, cornerMm: 4, chamferMm: [2, 3], thicknessMm: 12,
    holes: [[[0.75, -0.04, 38], [0.75, 0.04, 38]]], trim: 'hubcap',
    hubMm: 70, concavity: 0, price: 110, massKg: 13,
  },
  Trail: {
    name: 'Trail', repeats: 8, section: SHALLOW, dishMm: 21, cornerMm: 12, chamferMm: [5, 6], thicknessMm: 20, pocket: '#8a8c90',
    spokes: [[[0.3, 0, 50], [1.02, 0, 52]]], trim: 'rivets',
    hubMm: 61, concavity: 0.2, price: 340, massKg: 12,
  },
  Truck6: {
    name: 'Ridge-6', repeats: 6, section: SHALLOW, dishMm: 5, cornerMm: 11, chamferMm: [6, 9], thicknessMm: 28, pocket: GRAPHITE,
    spokes: [[[0.3, 0, 62], [1.02, 0, 72]]], holes: [[[0.58, 0, 8], [0.84, 0, 20]]],
    hubMm: 76, concavity: 0.3, price: 330, massKg: 13,
  },
  Beadlock: {
    name: 'Beadlock', repeats: 6, section: CONCAVE, dishMm: 26, cornerMm: 7, chamferMm: [4, 6], thicknessMm: 26,
    spokes: twin([[0.3, 0.1, 30], [1.02, 0.17, 26]]), trim: 'beadlock',
    hubMm: 52, concavity: 0.3, price: 560, massKg: 16,
  },
} satisfies Record<string, Design>;

export const DESIGNS: Record<WheelDesignName, Design> = {
  ...ORIGINALS,
  Lattice: { ...ORIGINALS.Mesh, name: 'Forged Lattice', repeats: 9, dishMm: 30, concavity: 0.3 },
  WideBeadlock: { ...ORIGINALS.Beadlock, name: 'Wide Beadlock', dishMm: 60, concavity: 0 },
};

/** The widths of spokes, and of a disc's holes, suit a face whose radius is within these ranges. */
const DRAWN_RADIUS_MM = { spokes: [212, 275], disc: [194, 220] } satisfies Record<string, Point>;

/** Returns a design with its spokes, holes and corners in proportion to a face of any radius. */
export function inProportion(design: Design, faceRadius: number): Design {
  const [least, most] = DRAWN_RADIUS_MM[design.spokes ? 'spokes' : 'disc'];
  const factor = faceRadius / Math.min(Math.max(faceRadius, least), most);
  const scaled = (strokes?: Stroke[]) =>
    strokes?.map((stroke): Stroke => stroke.map(([reach, sweep, width]) => [reach, sweep, width * factor]));
  const { spokes, holes, cornerMm, chamferMm } = design;
  return {
    ...design,
    spokes: scaled(spokes),
    holes: scaled(holes),
    cornerMm: cornerMm * factor,
    chamferMm: [chamferMm[0] * Math.min(factor, 1), chamferMm[1]],
  };
}
