import type { Vector } from '../../catalog/schema.ts';
import { mirrorHead, mirrorStalk, type MirrorHead } from '../body/mirror.ts';
import { CARBON, PAINT, PIANO_BLACK } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { move, rotate } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';

const POLISHED: Surface = { material: 'chrome', colour: '#e2e4e7' };
/** The mirrors stand on the door's shoulder, at this height. */
const FOOT_Y = 0.872;

/** The head is turned toward the driver. */
function headAt(position: Vector, head: MirrorHead): Model {
  return move(rotate(mirrorHead(head), [0, 12, 0]), position);
}

export function standardMirror(): Model {
  return [
    ...headAt([0.945, 0.972, 0.25], {
      size: [0.19, 0.104, 0.085],
      squareness: 3.4,
      taper: 0.32,
      rake: 0.08,
      shell: PAINT,
      rim: PIANO_BLACK,
      tray: 0.3,
    }),
    ...mirrorStalk(BODY.field, {
      foot: [0.31, FOOT_Y],
      pad: [0.125, 0.052],
      to: [0.925, 0.945, 0.283],
      section: [0.056, 0.022],
      surface: PIANO_BLACK,
    }),
  ];
}

export function aeroMirror(): Model {
  const arm = (z: number, to: Vector) =>
    mirrorStalk(BODY.field, { foot: [z, FOOT_Y], pad: [0.07, 0.034], to, section: [0.032, 0.011], surface: CARBON });
  return [
    ...headAt([0.965, 0.995, 0.245], {
      size: [0.18, 0.07, 0.11],
      squareness: 4,
      taper: 0.45,
      rake: 0.14,
      shell: CARBON,
      rim: CARBON,
    }),
    ...arm(0.35, [0.915, 0.985, 0.3]),
    ...arm(0.26, [0.985, 0.99, 0.265]),
  ];
}

export function bulletMirror(): Model {
  return [
    ...headAt([0.915, 0.98, 0.24], {
      size: [0.105, 0.105, 0.125],
      squareness: 2,
      taper: 0,
      rake: 0,
      shell: POLISHED,
      rim: POLISHED,
    }),
    ...mirrorStalk(BODY.field, {
      foot: [0.31, FOOT_Y],
      pad: [0.095, 0.042],
      to: [0.915, 0.96, 0.28],
      section: [0.028, 0.015],
      surface: POLISHED,
    }),
  ];
}
