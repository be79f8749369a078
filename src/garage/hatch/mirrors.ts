import type { Vector } from '../../catalog/schema.ts';
import { mirrorHead, type MirrorHead } from '../body/mirror.ts';
import { probe } from '../body/probe.ts';
import { SIDE } from '../body/region.ts';
import { ACCENT, CARBON, PIANO_BLACK } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, move, rotate, tube } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';

const FOOT = { z: 0.56, y: 0.925 };

/** A flattened stalk from the door's shoulder. */
function stalk([x, y, z]: Vector, radius: number, surface: Surface): Model {
  const foot = probe(BODY.field, SIDE, FOOT.z, FOOT.y).position.x;
  const path: Vector[] = [
    [foot - 0.02, FOOT.y - 0.01, 0],
    [(foot + x) / 2, FOOT.y + 0.3 * (y - FOOT.y), (z - FOOT.z) / 6],
    [x, y, (z - FOOT.z) / 2.4],
  ];
  const arm = tube(path, (share) => radius * (1.3 - 0.4 * share), { sides: 10 });
  return [piece(arm.scale(1, 1, 2.4).translate(0, 0, FOOT.z), surface)];
}

function mirror(head: MirrorHead, [x, y, z]: Vector, radius: number): Model {
  return [
    ...move(rotate(mirrorHead(head), [0, 14, 0]), [x, y, z]),
    ...stalk([x - 0.02, y - 0.02, z + 0.03], radius, head.rim),
  ];
}

export function roadMirror(): Model {
  const rim = { ...ACCENT, colour: '#101010' };
  return mirror(
    { size: [0.19, 0.115, 0.08], squareness: 3.6, taper: 0.25, rake: 0.06, shell: ACCENT, rim },
    [0.935, 1.02, 0.51],
    0.013,
  );
}

export function cupMirror(): Model {
  return mirror(
    { size: [0.135, 0.085, 0.11], squareness: 2.3, taper: 0.1, rake: 0, shell: CARBON, rim: CARBON },
    [0.935, 1.025, 0.49],
    0.008,
  );
}

export function cameraMirror(): Model {
  const size: Vector = [0.075, 0.04, 0.11];
  const pod = mirrorHead({ size, squareness: 4, taper: 0, rake: 0, shell: ACCENT, rim: PIANO_BLACK });
  const lens = piece(cylinder([0, 0, 0], [0, 0, -0.009], 0.013, { bevel: 0.003 }), PIANO_BLACK);
  return [...move([...pod, lens], [0.925, 0.975, 0.5]), ...stalk([0.915, 0.972, 0.545], 0.01, PIANO_BLACK)];
}
