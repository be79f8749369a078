/** A fixed caliper, in mm: two halves with a boss over each piston, joined by bridges, with the pads between them. */
import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, type Model, piece, type Surface } from '../../modelling/model.ts';
import { cylinder, lathe, loft, move, type Point, rounded, times, tube } from '../../modelling/shapes.ts';
import { behind, type BrakeSize, type BrakeStyle, DARK, DISC_BACK, DISC_FRONT, STEEL } from './layout.ts';

const PAINT: Surface = { material: 'caliper' };
const INLAY: Surface = { material: 'caliper', colour: '#1a1a1a' };
const PAD: Surface = { material: 'metal', colour: '#3b3835' };
/** No part of a caliper comes closer to the axle than this. */
const INNERMOST_MM = 108;
const TALLEST_MM = 84;
const BACK_MM = DISC_BACK - 36;
/** The gap between each half and the disc, which the pad fills. */
const PAD_MM = 5;
/** The pistons lie within this share of the caliper's length, and the bridges beyond the other. */
const [PISTONS_WITHIN, BRIDGES_FROM] = [0.74, 0.56];

interface Frame {
  inner: number;
  outer: number;
  discRadius: number;
  /** The outermost x. */
  reach: number;
  pistons: number;
  /** `along` runs from −1 at the caliper's lower end to 1 at its upper end. */
  at: (radius: number, along: number, x: number) => Vector;
  /** Half of the caliper's length. */
  halfLength: number;
}

function frameOf({ discMm, caliperRadiusMm: outer, caliperReachMm: reach }: BrakeSize, { pistons }: BrakeStyle): Frame {
  const inner = Math.max(INNERMOST_MM, outer - TALLEST_MM);
  const halfLength = 50 + 25 * pistons;
  const at = (radius: number, along: number, x: number) =>
    behind(radius, (along * halfLength * 2) / (inner + outer), x);
  return { inner, outer, discRadius: discMm / 2, reach, pistons, at, halfLength };
}

/** From 0 in the middle to 1 at the ends. */
const taperAt = (along: number) => MathUtils.smoothstep(Math.abs(along), 0.55, 1.12);

/** Sweeps a section of [radius, x] along a part of the caliper. Its edges are rounded in a close-up. */
function swept(
  frame: Frame,
  [from, to]: Point,
  sectionAt: (along: number) => Point[],
  surface: Surface,
  edge = 3,
): Model {
  const solid = (shares: number[], roundedAt: (section: Point[], share: number) => Point[]) => {
    const rings = shares.map((share) => {
      const along = MathUtils.lerp(from, to, share);
      return roundedAt(sectionAt(along), share).map(([radius, x]) => frame.at(radius, along, x));
    });
    return piece(loft(rings, { crease: 42 }), surface);
  };
  const steps = Math.ceil((to - from) * 3);
  const end = edge / 2 / ((to - from) * frame.halfLength);
  const shrunk = (section: Point[]): Point[] => {
    const [radius, x] = [0, 1].map(
      (axis) => section.reduce((sum, point) => sum + (point[axis] ?? 0), 0) / section.length,
    );
    return section.map(([u, v]) => [
      u - Math.sign(u - (radius ?? u)) * edge * 0.4,
      v - Math.sign(v - (x ?? v)) * edge * 0.4,
    ]);
  };
  const closely = [0, ...times(3 * steps + 1, (step) => MathUtils.lerp(end, 1 - end, step / 3 / steps)), 1];
  return [
    ...coarse(
      solid(
        times(steps + 1, (step) => step / steps),
        (section) => section,
      ),
    ),
    ...fine(solid(closely, (section, share) => rounded(share % 1 === 0 ? shrunk(section) : section, edge, 2))),
  ];
}

function box([low, high]: Point, [back, front]: Point): Point[] {
  return [
    [low, back],
    [high, back],
    [high, front],
    [low, front],
  ];
}

/** The x of the outer half's face. It falls away toward the ends. */
function faceAt({ reach }: Frame, along: number): number {
  return MathUtils.lerp(reach - 7, Math.min(reach - 7, DISC_FRONT + PAD_MM + 13), taperAt(along));
}

/** The radius of the halves' inner edge. It sweeps outward toward the ends. */
function innerEdgeAt({ inner, outer }: Frame, along: number): number {
  return MathUtils.lerp(inner + 15, outer - 30, taperAt(along));
}

function halves(frame: Frame): Model {
  const { outer } = frame;
  const outerHalf = (along: number): Point[] => {
    const [low, high, face] = [innerEdgeAt(frame, along), outer - 4 * taperAt(along), faceAt(frame, along)];
    return [
      [low, DISC_FRONT + PAD_MM],
      [high, DISC_FRONT + PAD_MM],
      [high, face - 7],
      [high - 9, face],
      [low + 6, face],
      [low, face - 6],
    ];
  };
  const innerHalf = (along: number) =>
    box([innerEdgeAt(frame, along), outer - 4 * taperAt(along)], [BACK_MM + 16 * taperAt(along), DISC_BACK - PAD_MM]);
  return [...swept(frame, [-1, 1], outerHalf, PAINT), ...swept(frame, [-1, 1], innerHalf, PAINT)];
}

/** The bridges cross the disc's edge. A long caliper has one in the middle too. */
function bridges(frame: Frame): Model {
  const spans: Point[] = [
    [-0.97, -BRIDGES_FROM],
    [BRIDGES_FROM, 0.97],
    ...(frame.pistons > 2 ? [[-0.07, 0.07] satisfies Point] : []),
  ];
  const section = (along: number) =>
    box(
      [frame.discRadius + 3, frame.outer - 1 - 4 * taperAt(along)],
      [DISC_BACK - PAD_MM - 4, DISC_FRONT + PAD_MM + 4],
    );
  return spans.flatMap((span) => swept(frame, span, section, PAINT));
}

/** The bosses stand out from the inner edge, so that they scallop it. The leading piston is the smallest. */
function bosses(frame: Frame): Model {
  const { pistons, inner, outer, reach, halfLength } = frame;
  const largest = Math.min((halfLength * PISTONS_WITHIN * 0.78) / pistons, (outer - inner) * 0.34);
  return times(pistons, (piston) => {
    const along = PISTONS_WITHIN * ((2 * piston + 1) / pistons - 1);
    const radius = largest * (1 - 0.05 * (pistons - 1 - piston));
    const foot: Point = [radius, DISC_FRONT + PAD_MM];
    const plain: Point[] = [foot, [radius - 1, reach - 4], [0, reach - 2]];
    const machined: Point[] = [
      foot,
      [radius, reach - 6],
      [radius - 1, reach - 3.5],
      [radius - 3.5, reach - 2],
      [radius * 0.62, reach - 2],
      [radius * 0.52, reach - 4.5],
      [0, reach - 4.5],
    ];
    const boss = [
      ...coarse(piece(lathe(plain, { segments: 10 }), PAINT)),
      ...fine(piece(lathe(machined, { segments: 28 }), PAINT)),
    ];
    return move(boss, frame.at(inner + largest, along, 0));
  }).flat();
}

/** The raised spine along the outer edge, with a dark inlay where a maker's name would be. */
function spine(frame: Frame): Model {
  const { outer, reach } = frame;
  const rib = (along: number) => box([outer - 29, outer - 11], [faceAt(frame, along) - 3, faceAt(frame, along) + 6.4]);
  const inlay = () => box([outer - 22.5, outer - 17.5], [reach - 3, reach]);
  const dashes: Point[] = [
    [-0.45, -0.39],
    [0.39, 0.45],
  ];
  return [
    ...swept(frame, [-0.72, 0.72], rib, PAINT),
    ...swept(frame, [-0.35, 0.35], inlay, INLAY, 0.4),
    ...fine(dashes.flatMap((span) => swept(frame, span, inlay, INLAY, 0.4))),
  ];
}

function pads(frame: Frame): Model {
  const radii: Point = [frame.inner + 12, frame.discRadius + 2];
  const sides: Point[] = [
    [DISC_FRONT, DISC_FRONT + PAD_MM],
    [DISC_BACK - PAD_MM, DISC_BACK],
  ];
  return fine(sides.flatMap((side) => swept(frame, [-0.6, 0.6], () => box(radii, side), PAD, 0.6)));
}

/** The bolts that join the halves, the pins that hold the pads, the bleed nipple and the pipe between the halves. */
function fittings(frame: Frame): Model {
  const { outer, at } = frame;
  const bolt = (along: number) => {
    const level = (proud: number) => at(outer - 19, along, faceAt(frame, along) + proud);
    return [
      piece(cylinder(level(-6), level(2.5), 6, { sides: 14, bevel: 0.8 }), STEEL),
      piece(cylinder(level(0), level(2.7), 3.2, { sides: 6 }), DARK),
    ];
  };
  const pin = (along: number) =>
    piece(
      cylinder(at(outer - 6, along, DISC_BACK - PAD_MM), at(outer - 6, along, DISC_FRONT + PAD_MM), 2.5, { sides: 8 }),
      STEEL,
    );
  const beyond = (mm: number) => 1 + mm / frame.halfLength;
  const tip = (mm: number) => at(outer - 18, beyond(mm), DISC_FRONT + PAD_MM + 7);
  const crossing = [tip(-2), tip(8), at(outer - 10, beyond(11), DISC_FRONT), at(outer - 10, beyond(11), DISC_BACK)];
  const pipe = [...crossing, at(outer - 18, beyond(-2), DISC_BACK - PAD_MM - 8)].map(([x, y, z]): Vector => [x, -y, z]);
  return fine([
    ...[-0.85, 0.85].flatMap(bolt),
    ...[-0.32, 0.32].map(pin),
    piece(cylinder(tip(-2), tip(6), 5, { sides: 6 }), STEEL),
    piece(cylinder(tip(6), tip(15), 3.6, { sides: 10, bevel: 1 }), DARK),
    piece(tube(pipe, 2.3, { sides: 6 }), STEEL),
  ]);
}

export function caliper(size: BrakeSize, style: BrakeStyle): Model {
  const frame = frameOf(size, style);
  return [halves, bridges, bosses, spine, pads, fittings].flatMap((make) => make(frame));
}
