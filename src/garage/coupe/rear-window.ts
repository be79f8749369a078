import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { times, type Point } from '../../modelling/shapes.ts';
import { prisms } from '../body/lamp.ts';
import type { Corner } from '../body/outline.ts';
import { drape } from '../body/probe.ts';
import { TOP } from '../body/region.ts';
import { PIANO_BLACK } from '../body/surfaces.ts';
import { sweep } from '../body/sweep.ts';
import { BODY } from './blueprint.ts';
import { RUBY } from './trim.ts';

const COPPER: Surface = { material: 'matte', colour: '#4a3324' };
const WIRE: Point[] = [
  [0.0006, 0.0008],
  [-0.0006, 0.0008],
];
const WIRES = { count: 11, frontZ: -1.1, pitch: 0.058, halfWidth: 0.43 };
const BRAKE_LAMP = { z: -0.95, halfWidth: 0.2 };

/** A line from the centre outward, which bows as the window's lower edge does. */
function bowed(z: number, halfWidth: number, bow: number): Corner[] {
  return [
    [0, z],
    [halfWidth / 2, z],
    [halfWidth, z + bow],
  ];
}

/** The left half of the rear window's heating wires and of its brake lamp. Only a close-up has them. */
export function rearWindowFittings(): Model {
  const wires = times(WIRES.count, (index) => {
    const path = bowed(WIRES.frontZ - index * WIRES.pitch, WIRES.halfWidth, 0.004 * index);
    return piece(sweep(drape(BODY.field, TOP, path, 0.06), WIRE), COPPER);
  });
  const brakeLamp = prisms(BODY.field, TOP, {
    path: bowed(BRAKE_LAMP.z, BRAKE_LAMP.halfWidth, 0),
    width: [0.014, 0.014],
    depth: -0.003,
    pitch: 0.012,
    surface: { ...RUBY, material: 'metal' },
    between: PIANO_BLACK,
  });
  return fine([...wires, ...brakeLamp]);
}
