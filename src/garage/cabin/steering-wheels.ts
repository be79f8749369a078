import { MathUtils, Matrix4, Vector2 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, inNode, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, circle, cylinder, extrusion, lathe, lift, loft, rotate, rounded } from '../../modelling/shapes.ts';
import { roundedBox, tube } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { DRIVING_POSITION } from '../kit/driving-position.ts';
import { facing, label } from './printing.ts';
import { lapReadings, screen } from './screens.ts';
import { interpolate, span } from '../kit/sheet.ts';
import { stitching } from './stitching.ts';
import type { Cover } from './stitching.ts';
import { keys } from './switchgear.ts';
import { INK, lit, TRIM } from '../kit/trim.ts';

/** The distance from the rim's plane to the face of the column's shroud. */
export const BOSS_DEPTH = 0.085;
const RADIUS = DRIVING_POSITION.gripRadius;

/** Returns a point on the rim's centre line, at an angle in degrees from the top toward +X. */
type Path = (degrees: number) => Vector2;

function round(degrees: number): Vector2 {
  const angle = MathUtils.degToRad(degrees);
  return new Vector2(Math.sin(angle), Math.cos(angle)).multiplyScalar(RADIUS);
}

function flatBottomed(degrees: number): Vector2 {
  const point = round(degrees);
  const [floor, softness] = [-0.138, 0.005];
  return point.setY(floor + softness * Math.log1p(Math.exp((point.y - floor) / softness)));
}

interface Rim {
  path: Path;
  thickness: number;
  thumbRest?: number;
}

/** A stretch of rim, deeper than it is wide, with thumb rests above the grips. Its seam runs round the inside. */
function rim({ path, thickness, thumbRest = 0 }: Rim, [from, to]: Point, surface: Surface, thread?: Surface): Model {
  const at: Cover = (angle, degrees) => {
    const tangent = path(degrees + 1).sub(path(degrees - 1));
    const outward = new Vector2(-tangent.y, tangent.x).normalize();
    const swell = thumbRest * Math.exp(-(((Math.abs(degrees) - 62) / 11) ** 2));
    const point = path(degrees).addScaledVector(outward, Math.cos(angle) * (thickness + swell) - swell);
    return lift(point.toArray(), 1.15 * thickness * Math.sin(angle), 'z');
  };
  const cover = (density: number) => {
    const angles = span(0, 2 * Math.PI, 8 * density).slice(1);
    const rings = span(from, to, Math.ceil((density * (to - from)) / 7)).map((degrees) =>
      angles.map((angle) => at(angle, degrees)),
    );
    return piece(loft(rings, { caps: false, crease: 80 }), surface);
  };
  const stitches = thread
    ? [1.12, 1.22].flatMap((turn) => stitching(at, [turn * Math.PI, from], [turn * Math.PI, to], thread))
    : [];
  return [...atBothLevels(cover), ...stitches];
}

function symmetric(half: Point[]): Point[] {
  return [...half, ...half.map(([x, y]): Point => [-x, y]).toReversed()];
}

/** A domed pad whose outline surrounds the origin and whose crown faces the driver. */
function dome(outline: Point[], crown: number, base: number, thread: Surface): Model {
  const [sizes, depths] = [
    [0.8, 1, 0.97, 0.85, 0.45],
    [base, crown + 0.02, crown + 0.01, crown + 0.003, crown],
  ];
  const around = (axis: 0 | 1) =>
    [...outline.slice(-2), ...outline, ...outline.slice(0, 3)].map((point) => point[axis]);
  const [xs, ys] = [around(0), around(1)];
  const at: Cover = (along, ring) => {
    const size = interpolate(sizes, ring);
    return [size * interpolate(xs, along + 2), size * interpolate(ys, along + 2), interpolate(depths, ring)];
  };
  const cover = (density: number) => {
    const steps = span(0, outline.length, density * outline.length).slice(1);
    const rings = [0, ...span(1, 4, 3 * density)].map((ring) => steps.map((along) => at(along, ring)));
    return piece(loft(rings, { crease: 70 }), TRIM.leather);
  };
  return [...atBothLevels(cover), ...stitching(at, [0, 2.9], [outline.length, 2.9], thread)];
}

function disc([x, y]: Point, radius: number, [front, rear]: Point, surface: Surface, sides = 20): Model {
  const shape = (density: number) =>
    cylinder([x, y, front], [x, y, rear], radius, { sides: sides * density, bevel: radius / 8 });
  return radius > 0.012 ? atBothLevels((density) => piece(shape(density), surface)) : [piece(shape(1), surface)];
}

function boss(from: number, surface: Surface): Model {
  return [piece(cylinder([0, 0, from], [0, 0, BOSS_DEPTH + 0.01], 0.034, { sides: 12, endRadius: 0.04 }), surface)];
}

/** Only a close-up has paddles, and only with a gearbox that they can shift. */
function paddles(surface: Surface): Model {
  const blade = rounded(
    [
      [0.04, -0.01],
      [0.105, -0.015],
      [0.115, -0.05],
      [0.135, -0.04],
      [0.135, 0.05],
      [0.108, 0.085],
      [0.1, 0.025],
      [0.04, 0.02],
    ],
    0.012,
    4,
  );
  return inNode('Paddles', fine(bothSides([piece(extrusion(blade, [0.042, 0.046], { bevel: 0.001 }), surface)])));
}

/**
 * The airbag, switch spokes and split lower spoke of a road car's steering wheel. The rim is `reach` below the centre.
 */
function roadHub(airbag: Point[], reach: number, thread: Surface): Model {
  const spoke: Point[] = [
    [0.02, -0.08],
    [0.055, -0.048],
    [0.1, -0.026],
    [0.168, -0.02],
    [0.168, 0.022],
    [0.13, 0.024],
    [0.075, 0.031],
    [0.03, 0.04],
  ];
  const inlay: Vector[] = [
    [0.158, -0.021, -0.004],
    [0.1, -0.028, -0.004],
    [0.055, -0.052, -0.004],
    [0.029, -0.095, -0.002],
    [0.022, -reach, 0],
  ];
  const switches = (x: number, upper: string[], lower: string[]) =>
    [upper, lower].flatMap((legends, row) => facing(keys(legends, 0.027), [x, 0.01 - 0.018 * row, -0.005]));
  const keel: Point[] = [
    [0.02, -reach],
    [0.024, -0.095],
    [0.05, -0.04],
  ];
  const badge: Point[] = [
    [0.014, -0.0215],
    [0.016, -0.0245],
    [0.019, -0.0215],
  ];
  return [
    ...dome(airbag, -0.022, 0.05, thread),
    ...atBothLevels((density) => piece(lathe(badge, { axis: 'z', segments: 14 * density, crease: 90 }), TRIM.alloy), 3),
    ...facing(label('C', [0, 0], 0.015, TRIM.alloy), [0, 0, -0.022]),
    ...switches(0.103, ['SET', 'RES'], ['LIM', 'OFF']),
    ...switches(-0.103, ['VOL', 'TEL'], ['MAP', 'OK']),
    piece(extrusion(symmetric(keel), [0.002, 0.016]), TRIM.plastic),
    ...bothSides([
      piece(extrusion(spoke, [-0.005, 0.02], { bevel: 0.004 }), TRIM.plastic),
      ...atBothLevels(
        (density) => piece(tube(inlay, 0.005, { sides: 5 * density, segments: 9 * density, caps: false }), TRIM.alloy),
        3,
      ),
    ]),
    ...boss(0.03, TRIM.plastic),
  ];
}

export function leatherWheel(): Model {
  const airbag = rounded(
    symmetric([
      [0.036, -0.062],
      [0.07, 0],
      [0.058, 0.052],
    ]),
    0.035,
    3,
  );
  const stretch = (range: Point, surface: Surface) =>
    rim({ path: round, thickness: 0.0145, thumbRest: 0.004 }, range, surface, TRIM.thread);
  return [
    ...bothSides([
      ...stretch([0, 48], TRIM.leather),
      ...stretch([48, 128], TRIM.perforatedLeather),
      ...stretch([128, 180], TRIM.leather),
    ]),
    ...roadHub(airbag, RADIUS - 0.008, TRIM.thread),
    ...paddles(TRIM.alloy),
  ];
}

export function flatBottomWheel(): Model {
  const shape = { path: flatBottomed, thickness: 0.0155, thumbRest: 0.005 };
  return [
    ...rim(shape, [-2.5, 2.5], TRIM.red),
    ...bothSides([
      ...rim(shape, [2.5, 45], TRIM.carbon),
      ...rim(shape, [45, 130], TRIM.perforatedHide, TRIM.thread),
      ...rim(shape, [130, 180], TRIM.carbon),
    ]),
    ...roadHub(circle(0.058, 28), 0.132, TRIM.red),
    ...disc([-0.06, -0.064], 0.014, [-0.014, 0.012], TRIM.red),
    ...disc([0.06, -0.064], 0.014, [-0.014, 0.012], TRIM.alloy),
    ...paddles(TRIM.red),
  ];
}

/** Three flat spokes that run from the rim down to a bolted hub, `dish` behind it. */
function dishedSpokes(dish: number, degrees: number, holes: Point[][], surface: Surface): Model {
  const [hub, tip] = [0.036, RADIUS];
  const blade = symmetric([
    [0.027, hub - 0.012],
    [0.019, 0.07],
    [0.015, tip],
  ]);
  const geometry = extrusion(blade, [-0.002, 0.002], { holes });
  const slope = dish / (tip - hub);
  geometry.applyMatrix4(new Matrix4().makeShear(0, 0, 0, -slope, 0, 0)).translate(0, 0, slope * tip);
  const spoke = [piece(geometry, surface)];
  return [
    ...[degrees, -degrees, 180].flatMap((turn) => rotate(spoke, [0, 0, turn])),
    ...disc([0, 0], 0.045, [dish - 0.005, dish + 0.008], surface, 28),
    ...circle(0.036, 6).flatMap((at) => disc(at, 0.004, [dish - 0.008, dish], TRIM.alloy, 6)),
    ...disc([0, 0], 0.028, [dish - 0.012, dish], TRIM.alloy),
    ...disc([0, 0], 0.023, [dish - 0.016, dish], TRIM.plastic),
    ...boss(dish + 0.005, TRIM.plastic),
  ];
}

export function deepDishWheel(): Model {
  const holes = [0.075, 0.104, 0.13].map((y, index) => circle(0.0105 - 0.0015 * index, 12, [0, y]));
  return [
    ...rim({ path: round, thickness: 0.0158 }, [-3, 3], { ...TRIM.suede, colour: TRIM.yellow.colour }),
    ...rim({ path: round, thickness: 0.0155 }, [3, 357], TRIM.suede, TRIM.yellow),
    ...dishedSpokes(0.07, 92, holes, { ...TRIM.alloy, colour: '#c8a24c' }),
  ];
}

export function woodWheel(): Model {
  const slot = rounded(
    symmetric([
      [0.008, 0.06],
      [0.005, 0.143],
    ]),
    0.008,
  );
  const rivets = circle(RADIUS, 12).flatMap((at) => disc(at, 0.0025, [-0.0142, 0], TRIM.alloy, 6));
  const inlay = circle(RADIUS - 0.0105, 48).map((at) => lift(at, 0, 'z'));
  return [
    ...rim({ path: round, thickness: 0.012 }, [-180, 180], { ...TRIM.walnut, colour: '#6b3414' }),
    piece(tube(inlay, 0.003, { sides: 4, segments: 52, closed: true }), TRIM.alloy),
    ...rivets,
    ...dishedSpokes(0.03, 102, [slot], TRIM.alloy),
  ];
}

export function raceYoke(): Model {
  const plate = rounded(
    symmetric([
      [0.06, -0.085],
      [0.15, -0.08],
      [0.15, -0.06],
      [0.105, -0.045],
      [0.11, 0.025],
      [0.16, 0.04],
      [0.14, 0.078],
      [0.06, 0.088],
    ]),
    0.014,
  );
  const grip: Vector[] = [
    [0.135, -0.08, 0],
    [0.162, -0.055, 0],
    [RADIUS, 0, 0],
    [0.163, 0.05, 0],
    [0.135, 0.073, 0],
  ];
  const paint = (colour: string): Surface => ({ material: 'gloss', colour });
  const button = (at: Point, colour: string) => [
    ...disc(at, 0.0105, [-0.01, 0], TRIM.darkAlloy, 12),
    ...disc(at, 0.008, [-0.014, 0], paint(colour), 12),
  ];
  const knob = (x: number, colour: string) => [
    ...disc([x, -0.05], 0.014, [-0.02, 0], { material: 'metal', colour }, 12),
    piece(roundedBox([0.005, 0.026, 0.012], 0.002, [x, -0.05, -0.022], 1), TRIM.darkAlloy),
  ];
  const shiftLights = ['#e8281e', '#e8281e', '#f5c211', '#f5c211', '#f5c211', '#2ad15a', '#2ad15a', '#2ad15a'];
  return [
    piece(extrusion(plate, [-0.006, 0.018], { bevel: 0.003 }), TRIM.carbon),
    piece(roundedBox([0.118, 0.072, 0.01], 0.004, [0, 0.022, -0.005], 1), TRIM.darkAlloy),
    ...facing(
      [...screen(0.112, 0.066, lapReadings), ...label('N', [0, -0.007], 0.022, INK.amber)],
      [0, 0.022, -0.0115],
    ),
    ...shiftLights.flatMap((colour, index) => disc([0.013 * (index - 3.5), 0.071], 0.004, [-0.009, 0], lit(colour), 8)),
    ...bothSides([
      piece(
        tube(grip, (share) => 0.0135 + 0.004 * Math.sin(Math.PI * share), { sides: 12 }),
        TRIM.suede,
      ),
    ]),
    ...button([0.085, 0.055], '#2ad15a'),
    ...button([0.083, 0.022], '#f5c211'),
    ...button([0.082, -0.012], '#e8e8e8'),
    ...button([-0.085, 0.055], '#e8281e'),
    ...button([-0.083, 0.022], '#2377e8'),
    ...button([-0.082, -0.012], '#f07818'),
    ...knob(0.048, '#d42a22'),
    ...knob(0, '#d8b040'),
    ...knob(-0.048, '#2a6fd4'),
    ...paddles(TRIM.darkAlloy),
    ...boss(0.015, TRIM.darkAlloy),
  ];
}
