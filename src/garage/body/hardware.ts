/** Small fixings. Only a close-up has them. Each is modelled facing +Z, with the face that it stands on at z = 0. */
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Piece, type Surface } from '../../modelling/model.ts';
import { circle, extrusion, lathe, roundedBox, times, transform, tube, type Point } from '../../modelling/shapes.ts';
import { AHEAD } from '../kit/directions.ts';
import { PAINT, RUBBER, SHADOW } from './surfaces.ts';

export const ZINC: Surface = { material: 'metal', colour: '#b4b7bb' };

/** Revolves a profile round Z. It faces +Z where the radius decreases. */
export function turned(profile: Point[], segments: number, surface: Surface, crease = 50): Piece {
  return piece(lathe(profile, { axis: 'z', segments, crease }), surface);
}

/** Moves a model to a point, and turns its +Z to a direction by the shortest way. */
export function facing(model: Model, at: Vector, direction: Vector): Model {
  const turn = new Quaternion().setFromUnitVectors(new Vector3(...AHEAD), new Vector3(...direction).normalize());
  return transform(model, new Matrix4().compose(new Vector3(...at), turn, new Vector3(1, 1, 1)));
}

/** Puts a copy of a model at each point. */
export function atEach(model: Model, points: Vector[], direction: Vector): Model {
  return points.flatMap((at) => facing(model, at, direction));
}

/** Returns `count` points, evenly spaced from one to another. */
export function spaced(from: Vector, to: Vector, count: number): Vector[] {
  return times(count, (index) => new Vector3(...from).lerp(new Vector3(...to), index / (count - 1)).toArray());
}

function scaled(profile: Point[], radius: number): Point[] {
  return profile.map(([out, along]) => [out * radius, along * radius]);
}

// These profiles are in units of the head's radius.
// prettier-ignore
const PROFILES = {
  washer: [[1.5, -0.1], [1.4, 0.22], [0.8, 0.22]],
  hexagon: [[1, 0.2], [1, 0.9], [0, 1]],
  dome: [[1, -0.1], [0.7, 0.4], [0, 0.5]],
} satisfies Record<string, Point[]>;

/** A hexagonal head on a washer. */
export function bolt(radius: number, surface = ZINC): Model {
  const { washer, hexagon } = PROFILES;
  return fine([turned(scaled(washer, radius), 8, surface), turned(scaled(hexagon, radius), 6, surface, 30)]);
}

/** A domed head, as a rivet, a screw or a trim clip has. */
export function rivet(radius: number, surface = ZINC): Model {
  return fine(turned(scaled(PROFILES.dome, radius), 7, surface, 70));
}

/** A race hood's fastener: a riveted plate, a post, and a pin on a ring. */
export function hoodPin(surface = ZINC): Model {
  // prettier-ignore
  const [plate, post]: [Point[], Point[]] = [
    [[0.024, -0.002], [0.024, 0.001], [0.022, 0.002], [0.008, 0.002], [0.007, 0]],
    [[0.005, 0], [0.005, 0.012], [0.003, 0.015], [0, 0.015]],
  ];
  const hoop = circle(0.016, 8, [0, -0.008]).map(([x, y]): Vector => [x, y, 0.005]);
  const rivets = circle(0.018, 4).map(([x, y]): Vector => [(x - y) * Math.SQRT1_2, (x + y) * Math.SQRT1_2, 0.002]);
  return fine([
    turned(plate, 24, surface),
    turned(post, 10, surface),
    piece(roundedBox([0.044, 0.004, 0.004], 0.002, [0, 0, 0.008], 1), surface),
    piece(tube(hoop, 0.0014, { closed: true, sides: 5, segments: 16 }), surface),
    ...atEach(rivet(0.0026, surface), rivets, AHEAD),
  ]);
}

/** A disc in the bumper's own surface, in a dark ring. */
export function parkingSensor(surface = PAINT): Model {
  // prettier-ignore
  const [ring, disc]: [Point[], Point[]] = [
    [[0.0105, -0.002], [0.01, 0.0008], [0.008, 0.0008]],
    [[0.0088, 0.0008], [0.008, 0.0014], [0, 0.0014]],
  ];
  return fine([
    turned(ring, 14, { ...surface, colour: surface.colour ? SHADOW.colour : '#8a8a8a' }),
    turned(disc, 14, surface),
  ]);
}

/** The maker's mark, which is a nut, on a dark ground. */
export function emblem(radius: number, surface: Surface, ground: Surface): Model {
  const nut = extrusion(circle(radius, 6), [0, 0.005], { bevel: 0.0016, holes: [circle(0.62 * radius, 24)] });
  return fine([piece(nut, surface), piece(extrusion(circle(1.08 * radius, 6), [-0.014, 0.001]), ground)]);
}

/** A screen washer's jet. Place it with its +Y toward the glass. */
export function washerJet(): Model {
  return fine(piece(roundedBox([0.022, 0.016, 0.012], 0.005), RUBBER));
}
