import { QuadraticBezierCurve3, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { fill, inset, lift, loft, meshOf, move, times, type Point } from '../../modelling/shapes.ts';
import { edging, type Station } from './border.ts';
import { split, within, without } from './cut.ts';
import { mix, type Field } from './field.ts';
import { squircle } from './outline.ts';
import { panel } from './panel.ts';
import { patchPiece, sunk } from './patch.ts';
import { probe, snapToSurface } from './probe.ts';
import { SIDE, type Region } from './region.ts';
import { simplify, simplifyTogether } from './simplify.ts';
import { meshSkin, type Skin } from './skin.ts';

export interface MirrorHead {
  /** The width and height of the glass, and how far the shell reaches ahead of it. */
  size: [width: number, height: number, depth: number];
  /** 2 is an ellipse; 5 is nearly a rectangle. */
  squareness: number;
  /** How much lower the outer end is than the inner, as a share of the height. */
  taper: number;
  /** How far the outer end rises, as a share of the width. */
  rake: number;
  shell: Surface;
  /** The rim round the glass. */
  rim: Surface;
  /** The share of the shell's height, from below, that is a tray in the rim's surface. An indicator lies over it. */
  tray?: number;
}

const MIRROR_GLASS: Surface = { material: 'chrome', colour: '#dbe3ea' };
const INDICATOR: Surface = { material: 'chrome', colour: '#8d8478' };
/** A skin is meshed only where x is positive, so the shell is modelled this far out. */
const OFFSET = 0.5;
const SHELL_ROLL = 0.0012;
const RIM: Station[] = [
  [0, 0],
  [0.012, -0.003],
  [0.002, -0.007],
];
const ROUND_RIM: Station[] = [
  [0, -0.0003, 1, 0],
  [0.009, -0.001, 1, 15],
  [0.012, -0.0034],
  [0.0102, -0.0058],
  [-0.002, -0.006, 0.1],
];

/** The height of a point within the shell's section, from -1 to 1. */
function levelIn({ size: [width, height], taper, rake }: MirrorHead, x: number, y: number): number {
  return (y - rake * x) / ((height / 2) * (1 - (taper * x) / width));
}

function shellSkin(head: MirrorHead): Skin {
  const { size, squareness } = head;
  const [width, height, depth] = size;
  const field: Field = (outboard, y, z) => {
    const [x, ahead] = [outboard - OFFSET, Math.max(z, 0) / depth];
    // The front of the shell leans inboard, which sweeps the shell back toward its tip.
    const across = (x + 0.3 * depth * ahead * ahead) / (width / 2);
    const reach = (Math.abs(across) ** squareness + Math.abs(levelIn(head, x, y)) ** squareness) ** (1 / squareness);
    return (Math.sqrt(reach ** 2.5 + ahead * ahead) - 1) * Math.min(width / 2, height / 2, depth);
  };
  const half = height * 0.75 + 0.02;
  const low: Vector = [OFFSET - width / 2 - 0.03, -half, -0.012];
  const whole = meshSkin({ field }, [low, [OFFSET + width / 2 + 0.02, half, depth + 0.01]], 0.003);
  return within(whole, (_x, _y, z) => -z);
}

function glassOutline({ size: [width, height], squareness, taper, rake }: MirrorHead, sides: number): Point[] {
  return squircle([width, height], squareness, sides).map(([x, y]) => [x, y * (1 - (taper * x) / width) + rake * x]);
}

function flatGlass(outline: Point[], z: number, surface: Surface) {
  return piece(meshOf(fill(outline.map((point) => lift(point, z, 'z')).toReversed())), surface);
}

/** The head of a left door mirror. Its glass is centred on the origin and faces backward. */
export function mirrorHead(head: MirrorHead): Model {
  const { size, shell, rim, tray = 0 } = head;
  const skin = shellSkin(head);
  const below: Region = (x, y, z) => (size[1] / 2) * (levelIn(head, x - OFFSET, y) + 1 - 2 * tray) - 0.06 * z;
  const [lower, upper] = tray ? split(skin, below) : [{ ...skin, triangles: [] }, skin];
  const atGlass: Region = (_x, _y, z) => z - 0.001;

  const [cap = [], base = []] = simplifyTogether([upper, lower], { error: 0.0014, normalWeight: 0.03 });
  const far = [patchPiece(cap, shell), patchPiece([...base, ...edging([...cap, ...base], RIM, atGlass)], rim)];

  const slot: Region = (x, y, z) => Math.max(below(x, y, z) - 0.007, OFFSET - 0.1 * size[0] - x, 0.014 - z);
  const detail = { error: 0.0006, normalWeight: 0.035 };
  const inRim = (model: Model) => model.map((each) => (each.material === 'matte' ? { ...each, ...rim } : each));
  const near = [
    ...inRim(panel(tray ? without(upper, [slot]) : upper, { surface: shell, detail, roll: SHELL_ROLL })),
    ...(tray ? inRim(panel(lower, { surface: rim, detail, roll: SHELL_ROLL })) : []),
    patchPiece(tray ? sunk(simplify(within(upper, slot, -0.002), detail), 0.0012) : [], INDICATOR),
    patchPiece(edging(simplify(skin, { error: 0.0003, normalWeight: 0.005 }), ROUND_RIM), rim),
  ];
  const outline = glassOutline(head, 40);
  return [
    ...move([...coarse(far), ...fine(near)], [-OFFSET, 0, 0]),
    ...coarse(flatGlass(inset(glassOutline(head, 20), 0.004), -0.003, MIRROR_GLASS)),
    ...fine([
      flatGlass(inset(outline, 0.003), 0.001, { ...rim, colour: '#000000' }),
      flatGlass(inset(outline, 0.0085), -0.004, MIRROR_GLASS),
    ]),
  ];
}

export interface MirrorStalk {
  /** Where the foot stands on the body, in side view. */
  foot: [z: number, y: number];
  /** The length and height of the foot. */
  pad: Point;
  /** The stalk's end, which should lie inside the head. */
  to: Vector;
  /** The stalk's length along the car, and its thickness. */
  section: Point;
  surface: Surface;
}

/** A stalk that flares into a foot, which follows the body's surface and stands on a gasket. */
export function mirrorStalk(field: Field, { foot, pad, to, section, surface }: MirrorStalk): Model {
  const { position, normal } = probe(field, SIDE, ...foot);
  const end = new Vector3(...to);
  const knee = position.clone().addScaledVector(normal, 0.2 * position.distanceTo(end));
  const path = new QuadraticBezierCurve3(position, knee.setX(mix(knee.x, end.x, 0.55)), end);

  const ring = (centre: Vector3, heading: Vector3, size: Point, sides: number) => {
    const along = new Vector3(0, 0, 1).projectOnPlane(heading).normalize();
    const up = along.clone().cross(heading);
    return squircle(size, 2.8, sides).map(([u, v]) => centre.clone().addScaledVector(along, u).addScaledVector(up, v));
  };
  const onBody = (grow: number, height: number, sides: number) =>
    ring(position, normal, [pad[0] + 2 * grow, pad[1] + 2 * grow], sides).map((point) => {
      const under = snapToSurface(field, point);
      return under.position.addScaledVector(under.normal, height).toArray();
    });
  // The stalk's rings are drawn out toward the top of the foot, less and less as they leave it.
  const stalk = (sides: number, shares: number[]) => {
    const plain = (share: number) => ring(path.getPointAt(share), path.getTangentAt(share), section, sides);
    const root = plain(0);
    const spread = onBody(-0.002, 0.004, sides).map((point, side) => new Vector3(...point).sub(root[side] ?? position));
    return shares.map((share) =>
      plain(share).map((point, side) => point.addScaledVector(spread[side] ?? normal, (1 - share) ** 5).toArray()),
    );
  };

  const gasket = [onBody(0.0025, -0.0005, 28), onBody(0, 0.0015, 28)];
  const flange = [onBody(0, 0, 28), onBody(0, 0.002, 28)];
  const flared = stalk(
    28,
    times(10, (step) => (step / 9) ** 1.6),
  );
  return [
    ...coarse(
      piece(loft([onBody(0.002, -0.002, 10), ...stalk(10, [0.1, 0.4, 1])], { caps: false, crease: 80 }), surface),
    ),
    ...fine([
      piece(loft(gasket, { caps: false }), { ...surface, colour: '#050505' }),
      piece(loft([...flange, ...flared], { crease: 80 }), surface),
    ]),
  ];
}
