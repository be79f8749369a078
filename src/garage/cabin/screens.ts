// What the screens show. Each is centred on the origin of the XY plane and faces +Z.
import { coarse, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { circle, extrusion, move, roundedRectangle } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { byPower, gearReadout } from './gear-nodes.ts';
import { markings, POWER, REVS } from './instruments.ts';
import { rectangle } from './pad.ts';
import { arc, label, line, patch } from './printing.ts';
import { span } from '../kit/sheet.ts';
import { INK, lit, TRIM } from '../kit/trim.ts';

const BORDER = 0.006;

// The map's points run from -1 to 1 both ways.
// prettier-ignore
const MAP = {
  lake: [[-1, -1], [-0.45, -1], [-0.52, -0.55], [-0.7, -0.3], [-0.78, 0.1], [-1, 0.25]],
  park: [[0.3, 0.2], [0.9, 0.32], [0.85, 0.9], [0.22, 0.9]],
  streets: [
    [[-0.5, -0.45], [1, -0.2]], [[-0.85, 0.35], [-0.3, 0.02], [1, 0.22]], [[-0.3, -1], [-0.42, 0.1], [-0.3, 1]],
    [[0.62, -1], [0.55, 0.15]], [[-1, 0.75], [0.1, 0.6]], [[-0.35, -0.78], [1, -0.65]], [[0.15, 0.1], [0.08, 1]],
  ],
  route: [[0.18, -0.62], [0.15, 0.09], [-0.3, 0.02], [-0.41, 0.12], [-0.32, 0.86]],
  arrow: [[0.18, -0.66], [0.27, -0.78], [0.175, -0.42], [0.09, -0.78]],
} satisfies Record<string, Point[] | Point[][]>;

/** A slab of black glass with a picture on it. */
export function screen(width: number, height: number, picture: (width: number, height: number) => Model): Model {
  const [across, up] = [width - 2 * BORDER, height - 2 * BORDER];
  return [
    piece(extrusion(roundedRectangle(width, height, 0.01, 3), [-0.014, 0], { bevel: 0.002 }), TRIM.glass),
    ...fine(patch(roundedRectangle(across, up, 0.005, 2), 1, INK.night)),
    ...picture(across, up),
  ];
}

function bar([from, to]: Point, y: number, width: number, surface: Surface, layer = 2): Model {
  return patch(rectangle(to - from, width, [(from + to) / 2, y]), layer, surface);
}

function streetMap(width: number, height: number): Model {
  const scaled = (points: Point[]) =>
    points.map(([x, y]): Point => [(x * (width - 0.003)) / 2, (y * (height - 0.003)) / 2]);
  return [
    ...patch(rectangle(width, height), 2, lit('#1c2c46')),
    ...line(scaled(MAP.route), 0.004, 5, INK.blue),
    ...fine([
      ...patch(scaled(MAP.lake), 3, lit('#14497e')),
      ...patch(scaled(MAP.park), 3, lit('#1d4d44')),
      ...MAP.streets.flatMap((street) => line(scaled(street), 0.002, 4, lit('#566884'))),
      ...patch(scaled(MAP.arrow), 6, INK.white),
    ]),
  ];
}

/** A street map with a route, and the next turn beside it. */
export function navigation(width: number, height: number): Model {
  const [x, unit] = [-0.35 * width, height / 10];
  const turn: Point[] = [
    [x + unit, 0.6 * unit],
    [x + unit, 2.6 * unit],
    [x - 0.6 * unit, 2.6 * unit],
  ];
  return [
    ...move(streetMap(0.69 * width, height - 0.004), [0.148 * width, 0, 0]),
    ...fine([
      ...line(turn, 0.4 * unit, 2, INK.blue),
      ...patch(
        [
          [x - 0.5 * unit, 1.7 * unit],
          [x - 0.5 * unit, 3.5 * unit],
          [x - 1.6 * unit, 2.6 * unit],
        ],
        3,
        INK.blue,
      ),
      ...bar([x - 0.11 * width, x + 0.11 * width], -2.3 * unit, 0.001, INK.dim),
    ]),
    ...label('350 M', [x, -0.9 * unit], unit),
    ...label('12 MIN', [x, -3.5 * unit], 0.7 * unit, INK.grey),
  ];
}

/** A record's sleeve and the bars of its sound. */
export function music(width: number, height: number): Model {
  const bars = span(-0.08, 0.44, 17).flatMap((x, index) =>
    patch(
      rectangle(width / 60, height * (0.08 + 0.3 * Math.abs(Math.sin(1.7 * index) * Math.cos(0.3 * index))), [
        x * width,
        -0.14 * height,
      ]),
      2,
      index < 11 ? INK.amber : INK.dim,
    ),
  );
  const sleeve = [
    ...patch(rectangle(0.76 * height, 0.76 * height), 2, lit('#b4472e')),
    ...patch(circle(0.24 * height, 24), 3, INK.amber),
  ];
  return [
    ...move(fine(sleeve), [-0.3 * width, 0, 0]),
    ...fine(bars),
    ...label('COAST ROAD', [0.17 * width, 0.26 * height], 0.11 * height),
  ];
}

/** One dial for the revs or the power, and the speed and the gear in figures. */
export function digitalCluster(accent: Surface): (width: number, height: number) => Model {
  return (width, height) => {
    const [radius, x] = [0.48 * height, 0.27 * width];
    const dial = byPower(markings(radius, REVS, accent), markings(radius, POWER, INK.green));
    const speed = [
      ...fine([
        ...arc([0.84 * radius, 0.9 * radius], [-125, 125], 2, INK.dim),
        ...arc([0.95 * radius, 0.98 * radius], [-125, 125], 2, accent),
      ]),
      ...label('0', [0, 0.08 * radius], 0.62 * radius),
      ...label('KM/H', [0, -0.55 * radius], 0.13 * radius, INK.grey),
    ];
    return [
      ...coarse(patch(rectangle(width, height), 1, lit('#16233a'))),
      ...move(dial, [-x, -0.002, 0]),
      ...move(speed, [x, -0.002, 0]),
      ...gearReadout([0, 0.14 * height], 0.24 * height),
      ...fine([
        ...bar([-0.022, 0.022], -0.14 * height, 0.004, INK.dim),
        ...bar([-0.022, 0.013], -0.14 * height, 0.004, INK.green, 3),
      ]),
      ...label('386 KM', [0, -0.28 * height], 0.07 * height, INK.grey),
    ];
  };
}

/** A bar of revs over the last lap's time and the temperatures. The middle is left for the gear. */
export function lapReadings(width: number, height: number): Model {
  const revs = span(-0.42, 0.42, 15).flatMap((x, index) => {
    const ink = [INK.green, INK.green, INK.amber, INK.red][index >> 2] ?? INK.red;
    return patch(rectangle(width / 24, (0.08 + index / 130) * height, [x * width, 0.33 * height]), 2, ink);
  });
  const reading = (name: string, value: string, x: number) => [
    ...label(name, [x * width, 0.02 * height], 0.08 * height, INK.grey),
    ...label(value, [x * width, -0.22 * height], 0.17 * height),
  ];
  return [...revs, ...reading('LAP', '88.4', -0.3), ...reading('OIL', '94', 0.3)];
}

export function lapDisplay(width: number, height: number): Model {
  return [...lapReadings(width, height), ...gearReadout([0, -0.13 * height], 0.45 * height)];
}

/** A co-driver's two distances. */
export function tripMeter(width: number, height: number): Model {
  return [
    ...label('24.68', [0.08 * width, 0.23 * height], 0.3 * height, INK.amber),
    ...label('03.15', [0.08 * width, -0.23 * height], 0.3 * height, INK.green),
    ...label('KM', [-0.38 * width, 0], 0.13 * height, INK.grey),
  ];
}
