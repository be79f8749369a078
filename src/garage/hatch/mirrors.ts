import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { move, rotate, roundedBox, type Point } from '../../modelling/shapes.ts';
import { fromAfar } from '../body/from-afar.ts';
import { facing, turned } from '../body/hardware.ts';
import { BACK } from '../kit/directions.ts';
import { mirrorHead, mirrorStalk, type MirrorHead } from '../body/mirror.ts';
import { ACCENT, CARBON, CHROME, PIANO_BLACK } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';

/** Where the mirrors stand on the door's shoulder. */
const FOOT: Point = [0.56, 0.922];

/** The head is turned toward the driver. */
function headAt(position: Vector, head: MirrorHead): Model {
  return move(rotate(mirrorHead(head), [0, 14, 0]), position);
}

function stalk(to: Vector, pad: Point, section: Point, surface: Surface): Model {
  return mirrorStalk(BODY.field, { foot: FOOT, pad, to, section, surface });
}

export function roadMirror(): Model {
  const size: Vector = [0.19, 0.115, 0.08];
  const head = { size, squareness: 3.6, taper: 0.25, rake: 0.06, shell: ACCENT, rim: PIANO_BLACK, tray: 0.3 };
  const model = [
    ...headAt([0.935, 1.02, 0.51], head),
    ...stalk([0.915, 0.99, 0.545], [0.125, 0.052], [0.056, 0.024], PIANO_BLACK),
  ];
  return fromAfar(model, { gloss: 'accent' });
}

export function cupMirror(): Model {
  const size: Vector = [0.135, 0.085, 0.11];
  return [
    ...headAt([0.935, 1.025, 0.49], { size, squareness: 2.3, taper: 0.1, rake: 0, shell: CARBON, rim: CARBON }),
    ...stalk([0.925, 1.005, 0.53], [0.09, 0.04], [0.036, 0.013], CARBON),
  ];
}

export function cameraMirror(): Model {
  const size: Vector = [0.075, 0.04, 0.11];
  const pod = mirrorHead({ size, squareness: 4, taper: 0, rake: 0, shell: ACCENT, rim: PIANO_BLACK });
  const face = piece(roundedBox([0.066, 0.032, 0.006], 0.012, [0, 0, -0.005], 1), PIANO_BLACK);
  // prettier-ignore
  const [ring, glass]: [Point[], Point[]] = [
    [[0.013, 0], [0.013, 0.004], [0.009, 0.004]],
    [[0.009, 0.003], [0.005, 0.0055], [0, 0.006]],
  ];
  const camera = fine([turned(ring, 20, CHROME), turned(glass, 20, { material: 'chrome', colour: '#26345c' })]);
  return [
    ...move([...pod, face, ...facing(camera, [0.008, 0, -0.008], BACK)], [0.925, 0.975, 0.5]),
    ...stalk([0.915, 0.972, 0.545], [0.11, 0.044], [0.056, 0.016], PIANO_BLACK),
  ];
}
