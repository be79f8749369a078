import { MathUtils, Matrix4, Vector2 } from 'three';
import type { BufferGeometry } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import {
  bothSides,
  circle,
  cylinder,
  extrusion,
  lathe,
  lift,
  loft,
  move,
  rotate,
  rounded,
} from '../../modelling/shapes.ts';
import { roundedBox, tube } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { lapDisplay } from './instruments.ts';
import { DRIVING_POSITION } from './driving-position.ts';
import { span } from './sheet.ts';
import { TRIM } from './trim.ts';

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

/** A stretch of rim, deeper than it is wide, with thumb rests above the grips. */
function rim(path: Path, [from, to]: Point, thickness: number, thumbRest = 0): BufferGeometry {
  const rings = span(from, to, Math.ceil((to - from) / 7)).map((degrees) => {
    const tangent = path(degrees + 1).sub(path(degrees - 1));
    const outward = new Vector2(-tangent.y, tangent.x).normalize();
    const swell = thumbRest * Math.exp(-(((Math.abs(degrees) - 62) / 11) ** 2));
    return circle(1, 8).map(([u, v]) => {
      const point = path(degrees).addScaledVector(outward, u * (thickness + swell) - swell);
      return lift(point.toArray(), 1.15 * thickness * v, 'z');
    });
  });
  return loft(rings, { caps: false, crease: 80 });
}

function symmetric(half: Point[]): Point[] {
  return [...half, ...half.map(([x, y]): Point => [-x, y]).toReversed()];
}

/** A domed pad whose outline surrounds the origin and whose crown faces the driver. */
function dome(outline: Point[], crown: number, base: number): BufferGeometry {
  const ring = (size: number, z: number) => outline.map(([x, y]): Vector => [x * size, y * size, z]);
  const rings = [ring(0.8, base), ring(1, crown + 0.02), ring(0.97, crown + 0.01), ring(0.85, crown + 0.003)];
  return loft([...rings, ring(0.45, crown)], { crease: 70 });
}

function disc([x, y]: Point, radius: number, [front, rear]: Point, surface: Surface, sides = 20): Model {
  return [piece(cylinder([x, y, front], [x, y, rear], radius, { sides, bevel: radius / 8 }), surface)];
}

function boss(from: number, surface: Surface): Model {
  return [piece(cylinder([0, 0, from], [0, 0, BOSS_DEPTH + 0.01], 0.034, { sides: 12, endRadius: 0.04 }), surface)];
}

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
    1,
  );
  return bothSides([piece(extrusion(blade, [0.042, 0.046]), surface)]);
}

/**
 * The airbag, switch spokes and split lower spoke of a road car's steering wheel. The rim is `reach` below the centre.
 */
function roadHub(airbag: Point[], reach: number, cover: Surface): Model {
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
  const key = symmetric([
    [0.0118, -0.0075],
    [0.0118, 0.0075],
  ]);
  const switches = [0.009, -0.008].flatMap((y) =>
    [0.088, 0.114].map((x) => piece(extrusion(key, [-0.007, 0]).translate(x, y, 0), TRIM.greyPlastic)),
  );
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
    piece(dome(airbag, -0.022, 0.05), cover),
    piece(lathe(badge, { axis: 'z', segments: 18, crease: 90 }), TRIM.alloy),
    piece(extrusion(symmetric(keel), [0.002, 0.016]), TRIM.plastic),
    ...bothSides([
      piece(extrusion(spoke, [-0.005, 0.02], { bevel: 0.004 }), TRIM.plastic),
      piece(tube(inlay, 0.006, { sides: 5, segments: 9, caps: false }), TRIM.alloy),
      ...switches,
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
  return [
    piece(rim(round, [-180, 180], 0.0145, 0.004), TRIM.leather),
    ...roadHub(airbag, RADIUS - 0.008, TRIM.leather),
    ...paddles(TRIM.alloy),
  ];
}

export function flatBottomWheel(): Model {
  const stretch = (range: Point, surface: Surface) => piece(rim(flatBottomed, range, 0.0155, 0.005), surface);
  return [
    stretch([-2.5, 2.5], TRIM.red),
    ...bothSides([stretch([2.5, 45], TRIM.carbon), stretch([45, 130], TRIM.hide), stretch([130, 180], TRIM.carbon)]),
    ...roadHub(circle(0.058, 28), 0.132, TRIM.leather),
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
    piece(rim(round, [-3, 3], 0.0158), { material: 'matte', colour: TRIM.yellow.colour }),
    piece(rim(round, [3, 357], 0.0155), TRIM.suede),
    ...dishedSpokes(0.07, 92, holes, { material: 'metal', colour: '#c8a24c' }),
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
    piece(rim(round, [-180, 180], 0.012), { material: 'gloss', colour: '#6b3414' }),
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
    ...move(rotate(lapDisplay(0.108, 0.062), [0, 180, 0]), [0, 0.022, -0.0105]),
    ...shiftLights.flatMap((colour, index) =>
      disc([0.013 * (index - 3.5), 0.071], 0.004, [-0.009, 0], paint(colour), 8),
    ),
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
