import { Matrix4, Vector3, type BufferGeometry } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, extrusion, roundedBox, roundedRectangle, transform, tube } from '../../modelling/shapes.ts';
import { mix, type Field } from './field.ts';
import type { Vertex } from './patch.ts';
import { drape, probe } from './probe.ts';
import { TOP } from './region.ts';
import { PAINT, PIANO_BLACK, RUBBER } from './surfaces.ts';
import { stripSection, sweep } from './sweep.ts';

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
  const window = roundedRectangle(width - 0.004, height - 0.004, 0.008);
  const holder: Surface = { material, colour: '#101112' };
  return [
    piece(extrusion(roundedRectangle(width, height, 0.008), [-0.003, 0]), { material: 'plate', colour: '#d5d7d9' }),
    piece(extrusion(plinth, [-depth, -0.002], { bevel: 0.002 }), holder),
    // A deeper frame would shade the plate's corners, and they are its only vertices.
    ...fine(piece(extrusion(plinth, [-0.004, 0.0018], { bevel: 0.001, holes: [window] }), holder)),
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
  const bladePath = drape(field, TOP, [heel, middle(2 * bow), tip], 0.1);
  const armPath = drape(field, TOP, [pivot, [heel[0], heel[1] + 0.035], middle(bow)], 0.1);
  const [foot = [0, 0, 0]] = lifted(armPath, -0.03);
  const [cap = [0, 0, 0]] = lifted(armPath, 0.018);
  const far = [
    tube(lifted(bladePath, 0.007), 0.0055, { sides: 5, segments: 8 }),
    tube(lifted(armPath, 0.013), (share) => 0.008 - 0.004 * share, { sides: 6, segments: 8 }),
    cylinder(foot, cap, 0.014, { sides: 10, bevel: 0.003 }),
  ];
  const [clipX, clipZ] = middle(bow);
  const clipPath = [-0.022, 0.022].map((along) => probe(field, TOP, clipX + along, clipZ));
  const arm = (share: number) => stripSection(mix(0.022, 0.008, Math.sqrt(share)), [mix(0.008, 0.017, share), 0.021]);
  const near = [
    sweep(bladePath, stripSection(0.002, [0, 0.006]), { solid: true }),
    sweep(bladePath, stripSection(0.012, [0.005, 0.013], 0.0045), { solid: true }),
    sweep(armPath, arm, { solid: true }),
    sweep(clipPath, stripSection(0.017, [0.008, 0.023]), { solid: true }),
    cylinder(foot, lifted(armPath, 0.024)[0] ?? cap, 0.016, { sides: 20, bevel: 0.004 }),
  ];
  const inRubber = (geometries: BufferGeometry[]) => geometries.map((geometry) => piece(geometry, RUBBER));
  return [...coarse(inRubber(far)), ...fine(inRubber(near))];
}
