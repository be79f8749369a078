/** What an open door shows on its edge and on its jamb. All of it is for the left side, and only for a close-up. */
import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, extrusion, move, roundedBox, roundedRectangle, tube } from '../../modelling/shapes.ts';
import { edging, type Station } from './border.ts';
import { within } from './cut.ts';
import { onSurface } from './fittings.ts';
import { atEach, bolt, rivet, ZINC } from './hardware.ts';
import { AHEAD } from '../kit/directions.ts';
import { patchPiece, type Vertex } from './patch.ts';
import { gradientAt } from './probe.ts';
import type { Region } from './region.ts';
import { PLAIN, simplify } from './simplify.ts';
import { meshSkin, type Bounds } from './skin.ts';
import { RUBBER } from './surfaces.ts';

/** The hollow bulb of a door seal, which stands into the opening. */
const BULB: Station[] = [
  [-0.002, 0],
  [-0.011, 0.003],
  [-0.014, 0.01],
  [-0.01, 0.017],
  [0.005, 0.02],
];

/** Finds a door's edge, from a point inside its outline toward the front (1) or the back (-1). It faces outward. */
export function doorEdgeFrom(doorway: Region, [x, y, z]: Vector, toward: 1 | -1): Vertex {
  const position = new Vector3(x, y, z);
  for (let step = 0; step < 2000 && doorway(x, y, position.z) < 0; step++) position.z += toward * 0.001;
  return { position, normal: gradientAt(doorway, position).setX(0).normalize() };
}

function onJamb(model: Model, { position, normal }: Vertex): Model {
  return onSurface(move(model, [0, 0, -0.003]), { position, normal: normal.clone().negate() });
}

/** A seal round a doorway, just outboard of the plane `x`, up to the top of the bounds. */
export function doorSeal(doorway: Region, x: number, [low, high]: Bounds): Model {
  const plane = meshSkin({ field: (across) => across - x }, [low, high], 0.02);
  const opening = simplify(within(plane, doorway), PLAIN);
  return fine(
    patchPiece(
      edging(opening, BULB, (_, y) => y - high[1]),
      RUBBER,
    ),
  );
}

/** The lock on a door's rear edge: a slot for the striker in a screwed plate. */
export function doorLatch(edge: Vertex, plate = ZINC, slot: Surface = RUBBER): Model {
  const screws: Vector[] = [
    [0.014, 0.03, 0],
    [0.014, -0.03, 0],
    [-0.014, -0.03, 0],
  ];
  const lock = [
    piece(extrusion(roundedRectangle(0.052, 0.088, 0.01), [-0.006, -0.0005]), plate),
    piece(extrusion(roundedRectangle(0.046, 0.02, 0.008), [-0.004, 0.0005]), slot),
    ...atEach(rivet(0.005, slot), screws, AHEAD),
  ];
  return fine(onSurface(lock, edge));
}

/** The loop on the jamb that the latch closes round. */
export function doorStriker(edge: Vertex): Model {
  const loop: Vector[] = [
    [-0.014, 0, 0],
    [-0.012, 0, 0.024],
    [0.012, 0, 0.024],
    [0.014, 0, 0],
  ];
  const screws = [-0.021, 0.021].map((y): Vector => [0, y, 0.004]);
  const striker = [
    piece(extrusion(roundedRectangle(0.04, 0.066, 0.014), [-0.004, 0.004], { bevel: 0.001 }), ZINC),
    piece(tube(loop, 0.0038, { sides: 6 }), ZINC),
    ...atEach(rivet(0.006), screws, AHEAD),
  ];
  return fine(onJamb(striker, edge));
}

/** A hinge's leaf on the front jamb, with its knuckle and two bolts. */
export function doorHinge(edge: Vertex, surface: Surface): Model {
  const bolts = [-0.02, 0.02].map((y): Vector => [0.016, y, 0.008]);
  const hinge = [
    piece(roundedBox([0.07, 0.072, 0.016], 0.004, [0, 0, 0], 1), surface),
    piece(cylinder([-0.022, -0.03, 0.016], [-0.022, 0.03, 0.016], 0.011, { sides: 10, bevel: 0.002 }), surface),
    ...atEach(bolt(0.007), bolts, AHEAD),
  ];
  return fine(onJamb(hinge, edge));
}
