// Everything here lies in the XY plane and faces +Z, so that it reads from left to right along +X.
import { MathUtils, Vector2 } from 'three';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { anticlockwise, circle, extrusion, fill, inset, lathe, lift, meshOf, move } from '../../modelling/shapes.ts';
import { roundedRectangle, stitch, times } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { span } from './sheet.ts';
import { TRIM } from './trim.ts';

/** The gap between printed layers. It is large enough to survive the bake's quantisation. */
const LAYER = 0.0008;
const SWEEP_DEGREES = 250;

/** Each digit is one stroke through a grid of six points, where 1 is the top left and 6 the bottom right. */
const DIGIT_STROKES = ['126512', '26', '124356', '1243465', '13426', '213465', '215643', '126', '31265346', '431265'];

function patch(outline: Point[], layer: number, surface: Surface): Model {
  return [piece(meshOf(fill(anticlockwise(outline).map((point) => lift(point, layer * LAYER, 'z')))), surface)];
}

function line(points: Point[], width: number, layer: number, surface: Surface): Model {
  const corners = points.slice(1).flatMap((point, index) => {
    const [from, to] = [new Vector2(...(points[index] ?? point)), new Vector2(...point)];
    const { x, y } = to
      .clone()
      .sub(from)
      .setLength(width / 2);
    const edge = (side: number) => [
      lift([from.x - x - side * y, from.y - y + side * x], layer * LAYER, 'z'),
      lift([to.x + x - side * y, to.y + y + side * x], layer * LAYER, 'z'),
    ];
    return stitch([edge(-1), edge(1)], false);
  });
  return [piece(meshOf(corners), surface)];
}

function numeral(value: number, [x, y]: Point, height: number): Model {
  const digits = Array.from(String(value), Number);
  return digits.flatMap((digit, place) => {
    const left = x + height * (0.8 * (place - (digits.length - 1) / 2) - (digit === 1 ? 0.5 : 0.25));
    const stroke = Array.from(DIGIT_STROKES[digit] ?? '', (key): Point => {
      const index = Number(key) - 1;
      return [left + ((index % 2) * height) / 2, y + (height * (1 - Math.floor(index / 2))) / 2];
    });
    return line(stroke, height / 8, 3, TRIM.lit);
  });
}

function bezel(radius: number, depth: number): Model {
  const profile: Point[] = [
    [1.12 * radius, -0.03],
    [1.1 * radius, depth],
    [1.04 * radius, depth + 0.001],
    [radius, 0],
  ];
  return [piece(lathe(profile, { axis: 'z', segments: radius > 0.04 ? 28 : 18, crease: 80 }), TRIM.alloy)];
}

/** A lit dial with `marks` numbered steps of `step`; a step of 0 leaves it unnumbered. */
export function dial(radius: number, marks: number, step: number, reading: number): Model {
  const at = (share: number, reach: number): Point => {
    const angle = MathUtils.degToRad(SWEEP_DEGREES * (share - 0.5));
    return [radius * reach * Math.sin(angle), radius * reach * Math.cos(angle)];
  };
  const ticks = span(0, 1, 2 * marks).flatMap((share, index) =>
    line([at(share, index % 2 ? 0.87 : 0.8), at(share, 0.92)], radius / (index % 2 ? 55 : 32), 3, TRIM.lit),
  );
  const numbers = span(0, 1, marks).flatMap((share, index) => numeral(index * step, at(share, 0.62), 0.13 * radius));
  const redLine = span(0.82, 1, 4).map((share) => at(share, 0.93));
  return [
    ...bezel(radius, 0.008),
    ...patch(circle(1.02 * radius, 18), 0, TRIM.hollow),
    ...ticks,
    ...(step > 0 ? numbers : []),
    ...line(redLine, radius / 14, 2, TRIM.red),
    ...line([at(reading, -0.15), at(reading, 0.82)], radius / 20, 5, TRIM.red),
    ...patch(circle(radius / 7, 10), 6, TRIM.greyPlastic),
  ];
}

function ink(colour: string): Surface {
  return { material: 'gloss', colour };
}

/** Gear, speed and a bar of revs. */
export function lapDisplay(width: number, height: number): Model {
  const bars = span(-0.42, 0.42, 11).flatMap((x, index) => {
    const bar: Point[] = [0.3, 0.32 + index / 110].map((y) => [x * width, y * height]);
    return line(bar, width / 22, 1, ink(index > 8 ? '#ff2a1e' : '#2fe06a'));
  });
  return [
    ...patch(roundedRectangle(width, height, 0.004, 1), 0, TRIM.glass),
    ...bars,
    ...numeral(3, [0, -0.13 * height], 0.45 * height),
    ...numeral(128, [-0.3 * width, -0.13 * height], 0.18 * height),
    ...numeral(94, [0.3 * width, -0.13 * height], 0.18 * height),
  ];
}

/** A tablet that shows a street map with a route, and a column of readings. */
export function mapScreen(width: number, height: number): Model {
  const scaled = (points: Point[]) => points.map(([x, y]): Point => [(x * width) / 2, (y * height) / 2]);
  const streets: Point[][] = [
    [
      [-0.42, -0.4],
      [0.9, -0.15],
    ],
    [
      [-0.42, 0.25],
      [0.9, 0.55],
    ],
    [
      [-0.15, -0.8],
      [-0.25, 0.8],
    ],
    [
      [0.25, -0.8],
      [0.2, 0.8],
    ],
    [
      [0.7, -0.8],
      [0.58, 0.8],
    ],
  ];
  const route = scaled([
    [0.245, -0.6],
    [0.212, 0.39],
    [0.604, 0.48],
    [0.585, 0.76],
  ]);
  const [map, arrow] = [
    scaled([
      [-0.45, -0.84],
      [0.93, -0.84],
      [0.93, 0.84],
      [-0.45, 0.84],
    ]),
    scaled([
      [0.19, -0.68],
      [0.3, -0.68],
      [0.24, -0.42],
    ]),
  ];
  const readings = [-0.1, -0.35, -0.6].flatMap((y, index) => {
    const bar: Point[] = [-0.87, -0.55 - 0.08 * index].map((x) => [x, y]);
    return line(scaled(bar), 0.004, 1, ink('#7c8ea6'));
  });
  return [
    piece(extrusion(roundedRectangle(width, height, 0.01, 2), [-0.016, 0], { bevel: 0.002 }), TRIM.glass),
    ...patch(map, 1, ink('#1d3450')),
    ...streets.flatMap((street) => line(scaled(street), 0.003, 2, ink('#7c8ea6'))),
    ...line(route, 0.005, 3, ink('#35c4ff')),
    ...patch(arrow, 4, TRIM.lit),
    ...numeral(21, [-0.35 * width, 0.22 * height], 0.17 * height),
    ...readings,
  ];
}

export function roundVent(radius: number): Model {
  const vanes = circle(radius, 10).flatMap((tip) => line([[0, 0], tip], 0.002, 3, TRIM.greyPlastic));
  return [
    ...bezel(radius, 0.007),
    ...patch(circle(1.02 * radius, 12), 0, TRIM.hollow),
    ...vanes,
    ...knob(radius / 3.5),
  ];
}

export function slattedVent(width: number, height: number): Model {
  const frame = roundedRectangle(width, height, 0.012, 2);
  const slats = times(3, (index) =>
    move(
      [piece(extrusion(roundedRectangle(width - 0.008, 0.003, 0, 1), [0, 0.005]), TRIM.greyPlastic)],
      [0, (height * (index - 1)) / 4.6, 0],
    ),
  );
  return [
    piece(extrusion(frame, [-0.03, 0.007], { holes: [inset(frame, 0.004)] }), TRIM.alloy),
    ...patch(inset(frame, 0.002), 0, TRIM.hollow),
    ...slats.flat(),
  ];
}

export function knob(radius: number, face: Surface = TRIM.plastic): Model {
  const profile: Point[] = [
    [radius, -0.01],
    [radius, 0.011],
    [0.8 * radius, 0.013],
  ];
  return [
    piece(lathe(profile, { axis: 'z', segments: 12, crease: 80 }), TRIM.alloy),
    ...patch(circle(0.85 * radius, 12), 0.013 / LAYER, face),
  ];
}
