import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { move, rotate, type Point } from '../../modelling/shapes.ts';
import { fromAfar } from '../body/from-afar.ts';
import { mirrorHead, mirrorStalk, type MirrorHead } from '../body/mirror.ts';
import { probe } from '../body/probe.ts';
import { SIDE } from '../body/region.ts';
import { CAB } from './blueprint.ts';
import { beam, block, pipe } from './fabrication.ts';
import { CLADDING, POWDER_COAT } from './finishes.ts';
import { flange } from './fixings.ts';

const BLACK: Surface = { material: 'gloss', colour: '#1b1c1f' };
/** Where the mirrors stand on the door, just under its window. */
const FOOT: Point = [0.83, 1.262];

/** The head is turned toward the driver. */
function headAt(at: Vector, head: Pick<MirrorHead, 'size' | 'squareness'> & Partial<MirrorHead>): Model {
  return move(rotate(mirrorHead({ taper: 0.12, rake: 0.02, shell: BLACK, rim: BLACK, ...head }), [0, 10, 0]), at);
}

function stalk(foot: Point, to: Vector, pad: Point, section: Point): Model {
  return mirrorStalk(CAB.field, { foot, pad, to, section, surface: BLACK });
}

export function standardMirror(): Model {
  const head = headAt([1.02, 1.41, 0.76], { size: [0.23, 0.145, 0.09], squareness: 5, tray: 0.28 });
  return fromAfar([...head, ...stalk(FOOT, [0.995, 1.37, 0.8], [0.15, 0.062], [0.068, 0.036])], { chrome: 'gloss' });
}

/** A flat glass over a convex one, on two sliding arms. */
export function towingMirror(): Model {
  const arm = (y: number) => [
    ...stalk([0.81, y], [0.98, y + 0.004, 0.8], [0.09, 0.056], [0.058, 0.044]),
    beam(
      [
        [0.97, y + 0.004, 0.8],
        [1.12, y + 0.004, 0.795],
      ],
      [0.044, 0.032],
      BLACK,
      0,
      0.4,
    ),
  ];
  const model = [
    ...headAt([1.17, 1.47, 0.75], { size: [0.19, 0.22, 0.09], squareness: 6, taper: 0.04, tray: 0.2 }),
    ...headAt([1.17, 1.322, 0.75], { size: [0.19, 0.085, 0.085], squareness: 6, taper: 0.04 }),
    ...[1.335, 1.4].flatMap(arm),
  ];
  return fromAfar(model, { chrome: 'gloss' });
}

export function safariMirror(): Model {
  const [low, high] = [probe(CAB.field, SIDE, 0.86, 1.23), probe(CAB.field, SIDE, 0.79, 1.43)];
  const hoop = pipe(
    [low.position.toArray(), [1.04, 1.27, 0.82], [1.04, 1.52, 0.8], high.position.toArray()],
    0.009,
    POWDER_COAT,
  );
  const feet = [low, high].flatMap(({ position, normal }) =>
    flange([0.07, 0.046], position.toArray(), normal.toArray()),
  );
  return [
    ...headAt([1.04, 1.42, 0.765], {
      size: [0.16, 0.16, 0.045],
      squareness: 2,
      taper: 0,
      shell: POWDER_COAT,
      rim: POWDER_COAT,
    }),
    hoop,
    ...feet,
    ...fine(block([0.034, 0.04, 0.034], [1.04, 1.42, 0.812], CLADDING, 0.01)),
  ];
}
