import { Matrix4, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, extrusion, roundedBox, roundedRectangle, transform, tube } from '../../modelling/shapes.ts';
import type { Field } from './field.ts';
import type { Vertex } from './patch.ts';
import { drape } from './probe.ts';
import { TOP } from './region.ts';
import { PAINT, PIANO_BLACK, RUBBER } from './surfaces.ts';

const PLATE_SIZE = [0.52, 0.11] as const;

/** Places a model on the skin, with its +Z along the normal and its +Y as close to `up` as possible. */
export function onSurface(model: Model, { position, normal }: Vertex, up: Vector = [0, 1, 0]): Model {
  const frame = new Matrix4().lookAt(normal, new Vector3(), new Vector3(...up));
  return transform(model, frame.setPosition(position));
}

/** A blank number plate that faces +Z with its face at z = 0, on a plinth that reaches `depth` behind it. */
export function numberPlate(depth: number, material: Surface['material'] = 'matte'): Model {
  const [width, height] = PLATE_SIZE;
  const plinth = roundedRectangle(width + 0.012, height + 0.012, 0.012);
  return [
    piece(extrusion(roundedRectangle(width, height, 0.008), [-0.003, 0]), { material: 'plate', colour: '#d5d7d9' }),
    piece(extrusion(plinth, [-depth, -0.002], { bevel: 0.002 }), { material, colour: '#101112' }),
  ];
}

/** A flush door handle in a dark pocket. Place it with `onSurface`. */
export function doorHandle(length: number, surface: Surface = PAINT): Model {
  return [
    piece(extrusion(roundedRectangle(length + 0.008, 0.033, 0.016, 4), [-0.01, 0.0012]), PIANO_BLACK),
    piece(roundedBox([length, 0.025, 0.024], 0.011, [0, 0, -0.002], 3), surface),
  ];
}

export interface Wiper {
  /** The pivot, heel and tip are (x, z) points in the top view, on either side of the centre line. */
  pivot: [number, number];
  heel: [number, number];
  tip: [number, number];
  /** How far the middle of the blade bows forward, to follow the base of the windscreen. */
  bow: number;
}

/** A parked wiper, lying on the body. */
export function wiper(field: Field, { pivot, heel, tip, bow }: Wiper): Model {
  const middle = (forward: number): [number, number] => [(heel[0] + tip[0]) / 2, (heel[1] + tip[1]) / 2 + forward];
  const lifted = (vertices: Vertex[], height: number) =>
    vertices.map(({ position, normal }) => position.clone().addScaledVector(normal, height).toArray());
  const blade = lifted(drape(field, TOP, [heel, middle(2 * bow), tip], 0.1), 0.007);
  const armPath = drape(field, TOP, [pivot, [heel[0], heel[1] + 0.035], middle(bow)], 0.1);
  const arm = lifted(armPath, 0.013);
  const [foot = [0, 0, 0]] = lifted(armPath, -0.03);
  const [cap = [0, 0, 0]] = lifted(armPath, 0.016);
  return [
    tube(blade, 0.0055, { sides: 5, segments: 8 }),
    tube(arm, (share) => 0.008 - 0.004 * share, { sides: 6, segments: 8 }),
    cylinder(foot, cap, 0.014, { sides: 10, bevel: 0.003 }),
  ].map((geometry) => piece(geometry, RUBBER));
}
