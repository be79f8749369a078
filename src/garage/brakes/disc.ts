/** A vented disc on its hat, in mm. */
import { BufferAttribute, type BufferGeometry, MathUtils, Vector3 } from 'three';
import { coarse, fine, inNode, type Model, piece, type Surface } from '../../modelling/model.ts';
import {
  around,
  circle,
  cylinder,
  fill,
  lathe,
  meshOf,
  move,
  type Point,
  stitch,
  times,
} from '../../modelling/shapes.ts';
import { behind, type BrakeStyle, DARK, DISC_BACK, DISC_FRONT, STEEL } from './layout.ts';

const HAT_RADIUS_MM = 86;
const SPIGOT_RADIUS_MM = 27;
/** The pads sweep the disc from this share of its radius outward. */
const TRACK_SHARE = 0.62;
/** The thickness of each of the two plates, which have the vanes between them. */
const PLATE_MM = 8;
const VANES = 36;
/** Markings stand this far off the disc's face. */
const PROUD_MM = 0.4;
/** How bright the rings are that the pads have worn, from the edge inward. */
const WEAR = [0.8, 1, 0.9, 1.04, 0.97, 0.86, 1.02, 0.94, 1.05, 0.88, 0.98, 0.74];

const HUBS = { FiveBolts: { boltCount: 5, radius: 56.5 }, SixBolts: { boltCount: 6, radius: 69.8 } };

/** A brake fits any hub, so its holes follow the vehicle. By itself it has five. */
export const DISC_NODES = Object.fromEntries(
  Object.entries(HUBS).map(([node, { boltCount }]) => [node, `(vehicle.boltCount or 5) == ${boltCount}`]),
);

function turned(profile: Point[], surface: Surface, segments: number) {
  return piece(lathe(profile, { segments, crease: 25 }), surface);
}

/** The swept face. Its normals tilt outward, to imitate the radial highlight of concentric grinding marks. */
function sweptFace([outer, inner]: Point, wear: number[], segments: number): BufferGeometry {
  const radii = wear.map((_, ring) => MathUtils.lerp(outer, inner, ring / (wear.length - 1)));
  const face = lathe(
    radii.map((radius) => [radius, DISC_FRONT]),
    { segments },
  );
  const position = face.getAttribute('position');
  const colours = new BufferAttribute(new Float32Array(position.count * 3), 3);
  for (let index = 0; index < position.count; index++) {
    const outward = new Vector3(0, position.getY(index), position.getZ(index));
    const shade = wear[Math.round(MathUtils.inverseLerp(outer, inner, outward.length()) * (wear.length - 1))] ?? 1;
    const normal = outward.setLength(0.3).setX(1).normalize();
    face.getAttribute('normal').setXYZ(index, normal.x, normal.y, normal.z);
    colours.setXYZ(index, shade, shade, shade);
  }
  return face.setAttribute('color', colours);
}

function hat(track: number, style: BrakeStyle, segments: number): Model {
  const web: Point[] = [
    [track, DISC_FRONT],
    [HAT_RADIUS_MM, DISC_FRONT - 3],
  ];
  const bell: Point[] = [
    [HAT_RADIUS_MM + 2, DISC_FRONT - 4],
    [HAT_RADIUS_MM - 3, 0],
    [40, 0],
    [SPIGOT_RADIUS_MM, 0],
  ];
  const spigot: Point[] = [
    [SPIGOT_RADIUS_MM, 0],
    [SPIGOT_RADIUS_MM, 6],
    [0, 7],
  ];
  return [
    turned(web, { material: 'metal', colour: '#55575b' }, segments),
    turned(bell, { material: 'metal', colour: style.hat ?? '#8b8e93' }, segments / 2),
    turned(spigot, STEEL, segments / 2),
  ];
}

/** From afar the disc's edge is solid, and its vents are dark patches. */
function solidEdge(radius: number, iron: Surface): Model {
  const rows = [DISC_BACK + PLATE_MM, DISC_FRONT - PLATE_MM].map((x) =>
    [-0.05, 0.05].map((angle) => behind(radius + PROUD_MM, angle, x)),
  );
  const edge: Point[] = [
    [radius, DISC_BACK],
    [radius, DISC_FRONT],
  ];
  return [turned(edge, iron, 48), ...around([piece(meshOf(stitch(rows, false)), DARK)], VANES)];
}

function ventedEdge(radius: number, iron: Surface): Model {
  const [back, front, depth] = [DISC_BACK + PLATE_MM, DISC_FRONT - PLATE_MM, radius - 14];
  const vents: Point[] = [
    [radius, back],
    [depth, back],
    [depth, front],
    [radius, front],
  ];
  const frontPlate: Point[] = [
    [radius, front],
    [radius, DISC_FRONT - 1],
    [radius - 1, DISC_FRONT],
  ];
  const backPlate: Point[] = [
    [radius, DISC_BACK],
    [radius, back],
  ];
  const vane = [back, front].map((x) => [
    behind(depth, -0.06, x),
    behind(radius, -0.02, x),
    behind(radius, 0.02, x),
    behind(depth, -0.01, x),
  ]);
  return [
    turned(frontPlate, iron, 96),
    turned(backPlate, iron, 96),
    turned(vents, DARK, 48),
    ...around([piece(meshOf(stitch(vane, false), 20), iron)], VANES),
  ];
}

function hole([x, y, z]: [number, number, number], radius: number, sides: number, surface: Surface) {
  return piece(meshOf(fill(circle(radius, sides, [y, z]).map(([u, v]) => [x, u, v]))), surface);
}

/** One row of holes, or one slot. */
function faceMarks(track: number, radius: number, { face }: BrakeStyle): Model {
  const along = (share: number, by = 0, proud = PROUD_MM) =>
    behind(MathUtils.lerp(track + 9, radius - 9, share), share * 0.26 + by, DISC_FRONT + proud);
  if (face === 'slotted') {
    const slot = (steps: number, halfAngleAt: (share: number) => number) => {
      const edge = (side: number) =>
        times(steps + 1, (step) => along(step / steps, side * halfAngleAt(step / steps) + (step / steps) ** 2 * 0.1));
      return piece(meshOf(stitch([edge(-1), edge(1)], false)), DARK);
    };
    return [...coarse(slot(3, () => 0.011)), ...fine(slot(10, (share) => 0.013 * (1 - (2 * share - 1) ** 6)))];
  }
  const countersink = [
    [4.9, PROUD_MM * 1.5],
    [3.5, PROUD_MM / 2],
  ] satisfies Point[];
  return times(face === 'drilled' ? 3 : 0, (index) => [
    ...coarse(hole(along(index / 2), 3.8, 6, DARK)),
    ...fine(hole(along(index / 2), 3.8, 12, { ...DARK, colour: '#050505' })),
    ...fine(move([piece(lathe(countersink, { segments: 12 }), STEEL)], along(index / 2, 0, 0))),
  ]).flat();
}

/** The countersunk holes for the wheel's bolts, in a node for each pattern. */
function boltHoles(): Model {
  const countersink: Point[] = [
    [9.5, PROUD_MM * 2],
    [7, PROUD_MM / 2],
  ];
  const one = [hole([PROUD_MM, 0, 0], 7.2, 14, DARK), turned(countersink, STEEL, 14)];
  return Object.entries(HUBS).flatMap(([node, { boltCount, radius }]) =>
    inNode(node, fine(around(move(one, [0, radius, 0]), boltCount))),
  );
}

/** The bolts that join a two-piece disc to its hat. */
function bobbins(): Model {
  const at = (x: number) => behind(HAT_RADIUS_MM + 9, 0, DISC_FRONT + x);
  const head: Point[] = [
    [5, -3],
    [4, 3],
    [0, 3],
  ];
  const bobbin = [
    ...coarse(move([turned(head, STEEL, 6)], at(0))),
    ...fine(piece(cylinder(at(-3), at(0), 7, { sides: 10 }), STEEL)),
    ...fine(piece(cylinder(at(0), at(4), 4.5, { sides: 6 }), { ...STEEL, colour: '#7f8287' })),
  ];
  return around(bobbin, 10);
}

export function disc(radius: number, style: BrakeStyle): Model {
  const track = radius * TRACK_SHARE;
  const iron: Surface = { material: 'metal', colour: style.disc };
  return [
    ...coarse([
      ...solidEdge(radius, iron),
      piece(sweptFace([radius, track], [0.95, 0.95], 48), iron),
      ...hat(track, style, 48),
    ]),
    ...fine([
      ...ventedEdge(radius, iron),
      piece(sweptFace([radius - 1, track], WEAR, 96), iron),
      ...hat(track, style, 96),
    ]),
    ...around(faceMarks(track, radius, style), style.face === 'drilled' ? 16 : 10),
    ...(style.hat ? bobbins() : []),
    ...boltHoles(),
  ];
}
