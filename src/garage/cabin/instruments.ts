// Dials, which lie in the XY plane and face +Z.
import { atBothLevels, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { circle, lathe, move } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { byPower, gearReadout } from './gear-nodes.ts';
import { arc, label, line, patch, polar } from './printing.ts';
import { span } from '../kit/sheet.ts';
import { INK, TRIM } from '../kit/trim.ts';

const SWEEP_DEGREES = 250;

export interface Scale {
  /** It has this many numbered steps, each of `step`. */
  marks: number;
  step: number;
  unit: string;
  /** Where the needle points, and where the red zone starts, as shares of the sweep. */
  reading: number;
  red?: number;
}

export const REVS: Scale = { marks: 8, step: 1, unit: 'RPM', reading: 0.11, red: 0.84 };
export const POWER: Scale = { marks: 5, step: 20, unit: 'POWER', reading: 0 };

export function speedScale(step: number): Scale {
  return { marks: 8, step, unit: 'KM/H', reading: 0 };
}

export function degreesAt(share: number): number {
  return SWEEP_DEGREES * (share - 0.5);
}

export function bezel(radius: number, depth: number): Model {
  const profile: Point[] = [
    [1.1 * radius, -0.03],
    [1.09 * radius, depth],
    [1.04 * radius, depth + 0.001],
    [radius, 0],
  ];
  const segments = radius > 0.04 ? 20 : 14;
  return atBothLevels(
    (density) => piece(lathe(profile, { axis: 'z', segments: density * segments, crease: 80 }), TRIM.alloy),
    3,
  );
}

/** The lit ticks, numbers and needle of a scale. Only a close-up has them. */
export function markings(radius: number, { marks, step, unit, reading, red }: Scale, accent: Surface): Model {
  const at = (share: number, reach: number) => polar(radius * reach, degreesAt(share));
  const ticks = span(0, 1, 4 * marks).flatMap((share, index) => {
    const [from, width, ink] = index % 4 ? [0.87, radius / 70, INK.grey] : [0.8, radius / 32, INK.white];
    return line([at(share, from), at(share, 0.92)], width, 3, ink);
  });
  const height = (step * marks > 99 ? 0.105 : 0.15) * radius;
  return fine([
    ...ticks,
    ...span(0, 1, marks).flatMap((share, index) => label(String(index * step), at(share, 0.62), height)),
    ...label(unit, [0, -0.55 * radius], 0.1 * radius, INK.grey),
    ...arc([0.95 * radius, 0.98 * radius], [degreesAt(0), degreesAt(1)], 2, accent),
    ...(red ? arc([0.82 * radius, 0.93 * radius], [degreesAt(red), degreesAt(1)], 2, INK.red) : []),
    ...patch(
      [
        polar(radius / 26, degreesAt(reading) - 90),
        at(reading, 0.9),
        polar(radius / 26, degreesAt(reading) + 90),
        at(reading, -0.2),
      ],
      7,
      INK.red,
    ),
  ]);
}

/** A dial without its markings. */
function dialFace(radius: number): Model {
  return [
    ...bezel(radius, 0.008),
    ...patch(circle(1.03 * radius, 18), 0, TRIM.hollow),
    ...fine(arc([0.34 * radius, 0.36 * radius], [0, 360], 2, INK.dim)),
    ...fine(patch(circle(radius / 8, 20), 9, TRIM.greyPlastic)),
  ];
}

export function gauge(radius: number, scale: Scale, accent = INK.blue): Model {
  return [...dialFace(radius), ...markings(radius, scale, accent)];
}

/** A rev counter or a power meter, and a speedometer, with the gear and the fuel between them. */
export function twinDials(speedStep: number, accent: Surface): Model {
  const [radius, apart] = [0.053, 0.088];
  const fuel = span(-0.016, 0.016, 5).flatMap((x, index) =>
    line(
      [
        [x, 0.006],
        [x, 0.009],
      ],
      0.004,
      2,
      index < 5 ? accent : INK.dim,
    ),
  );
  return [
    ...move(
      [...dialFace(radius), ...byPower(markings(radius, REVS, accent), markings(radius, POWER, INK.green))],
      [-apart, -0.002, 0],
    ),
    ...move(gauge(radius, speedScale(speedStep), accent), [apart, -0.002, 0]),
    ...fine([
      ...line(
        [
          [0, -0.02],
          [0, 0.028],
        ],
        0.052,
        0,
        INK.night,
      ),
      ...fuel,
    ]),
    ...gearReadout([0, 0.033], 0.02),
    ...label('482 KM', [0, -0.008], 0.007, INK.grey),
  ];
}
