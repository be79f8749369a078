/**
 * The struts, cables and hinges of a lid. They belong to the lid's model and swing with it, so each is modelled where it
 * meets the body once the lid is open. While the lid is shut, they lie inside the body.
 */
import { MathUtils, Vector3 } from 'three';
import type { Slot, Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, roundedBox, times, tube } from '../../modelling/shapes.ts';
import { ZINC } from './hardware.ts';
import { RUBBER } from './surfaces.ts';

export type Hinge = NonNullable<Slot['hinge']>;

/** Where a point of the lid is once the lid has swung by a share of its travel. */
export function swung({ pivot, axis, degrees }: Hinge, point: Vector, share = 1): Vector {
  const centre = new Vector3(...pivot);
  const angle = MathUtils.degToRad(share * degrees);
  return new Vector3(...point)
    .sub(centre)
    .applyAxisAngle(new Vector3(...axis), angle)
    .add(centre)
    .toArray();
}

/** The two ends of a link: one on the shut lid, and one on the body. */
export interface Link {
  onLid: Vector;
  onBody: Vector;
}

function eye(at: Vector, surface: Surface) {
  return piece(roundedBox([0.02, 0.02, 0.02], 0.009, at, 1), surface);
}

export function gasStrut(hinge: Hinge, { onLid, onBody }: Link, rod = ZINC): Model {
  const foot = swung(hinge, onBody, -1);
  const gland = new Vector3(...onLid).lerp(new Vector3(...foot), 0.55).toArray();
  return fine([
    piece(cylinder(onLid, gland, 0.0095, { sides: 10, bevel: 0.002 }), RUBBER),
    piece(cylinder(gland, foot, 0.0045, { sides: 8 }), rod),
    eye(onLid, RUBBER),
    eye(foot, RUBBER),
  ]);
}

/** The cable that holds a lowered tailgate level. */
export function stayCable(hinge: Hinge, { onLid, onBody }: Link, surface: Surface): Model {
  return fine(piece(cylinder(onLid, swung(hinge, onBody, -1), 0.004, { sides: 6 }), surface));
}

/** A swan-neck hinge. It curves round the pivot from a point on the lid, so it enters the body at one place. */
export function swanNeck(hinge: Hinge, onLid: Vector, surface: Surface): Model {
  const [x] = onLid;
  const arc = times(7, (step) => swung(hinge, onLid, (-1.35 * step) / 6));
  const neck = tube(arc, 0.008, { sides: 6, segments: 8 }).translate(-x, 0, 0).scale(1.8, 1, 1).translate(x, 0, 0);
  return fine(piece(neck, surface));
}
