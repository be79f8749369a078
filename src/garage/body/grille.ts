import { Vector2, Vector3 } from 'three';
import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { times } from '../../modelling/shapes.ts';
import type { Field } from './field.ts';
import type { Outline } from './outline.ts';
import { patchPiece, type Patch, type Vertex } from './patch.ts';
import { probe } from './probe.ts';
import type { View } from './region.ts';
import { PIANO_BLACK } from './surfaces.ts';

/** A list of 2D polylines, each with two or more points. */
export type Pattern = Vector2[][];

/** The corners of the rectangle that a pattern covers. */
export type Extent = [low: [u: number, v: number], high: [u: number, v: number]];

/** Hexagons `width` wide and `height` tall, with points to left and right, symmetric about the low edge in u. */
export function honeycomb([low, high]: Extent, width: number, height: number): Pattern {
  const pitch = width * 1.5;
  const columns = Math.ceil((high[0] - low[0]) / pitch) + 1;
  return times(Math.ceil((2 * (high[1] - low[1])) / height) + 1, (row) =>
    times(columns, (column) => {
      const u = low[0] + (column + (row % 2) / 2) * pitch;
      const v = low[1] + (row * height) / 2;
      const [left, right] = [new Vector2(u - width / 4, v), new Vector2(u + width / 4, v)];
      return [[new Vector2(u - width / 2, v + height / 2), left, right, new Vector2(u + width / 2, v + height / 2)]];
    }),
  ).flat(2);
}

/** Bars along u, `pitch` apart, each rising by `slope`. */
export function slats([low, high]: Extent, pitch: number, slope = 0): Pattern {
  const steps = Math.ceil((high[0] - low[0]) / 0.04);
  return times(Math.floor((high[1] - low[1]) / pitch + 1e-6) + 1, (row) =>
    times(steps + 1, (step) => {
      const along = ((high[0] - low[0]) * step) / steps;
      return new Vector2(low[0] + along, low[1] + row * pitch + slope * along);
    }),
  );
}

/** Bars along v, `pitch` apart. */
export function uprights([low, high]: Extent, pitch: number): Pattern {
  const turned = slats(
    [
      [low[1], low[0]],
      [high[1], high[0]],
    ],
    pitch,
  );
  return turned.map((line) => line.map(({ x, y }) => new Vector2(y, x)));
}

export interface Grille {
  opening: Outline;
  pattern: Pattern;
  /** The distance from the body's surface back to the front of the bars. */
  setBack: number;
  bar: [width: number, depth: number];
  surface?: Surface;
}

/** Tapered bars that follow the body's curve across an opening. Put a `recess` behind them. */
export function grille(
  field: Field,
  view: View,
  { opening, pattern, setBack, bar, surface = PIANO_BLACK }: Grille,
): Model {
  const inside = ({ x, y }: Vector2) => Math.max(opening(x, y) - 0.002, view.u.x > 0 ? -x - 1e-6 : -1) <= 0;
  const lines = pattern
    .flatMap((line) => clip(line, inside))
    .map((line) =>
      line.map((point, index) => {
        const heading = (line[index + 1] ?? point)
          .clone()
          .sub(line[index - 1] ?? point)
          .normalize();
        const across = view.u.clone().multiplyScalar(heading.x).addScaledVector(view.v, heading.y).cross(view.toward);
        const front = probe(field, view, point.x, point.y).position.addScaledVector(view.toward, -setBack);
        return { front, across };
      }),
    );
  const bars = (section: BarPoint[]) => {
    const ribs = lines.map((line) => line.map(({ front, across }) => rib(section, front, across, view.toward, bar)));
    return patchPiece(
      ribs.flatMap((line) => line.flatMap((each, index) => bridge(line[index - 1], each))),
      surface,
    );
  };
  return [...coarse(bars(WEDGE)), ...fine(bars(BLUNT))];
}

/** A point of a bar's section, in shares of its half width and its depth, and how far its normal leans sideways. */
type BarPoint = [side: number, back: number, lean: number];

const WEDGE: BarPoint[] = [
  [-1, 1, -3.3],
  [0, 0, 0],
  [1, 1, 3.3],
];
const BLUNT: BarPoint[] = [
  [-1, 1, -5],
  [-0.42, 0, -0.7],
  [0.42, 0, 0.7],
  [1, 1, 5],
];

function rib(section: BarPoint[], front: Vector3, across: Vector3, toward: Vector3, bar: Grille['bar']): Vertex[] {
  const [width, depth] = bar;
  return section.map(([side, back, lean]) => ({
    position: front
      .clone()
      .addScaledVector(across, (side * width) / 2)
      .addScaledVector(toward, -back * depth),
    normal: toward.clone().addScaledVector(across, lean).normalize(),
    shade: 1 - back / 2,
  }));
}

function bridge(from: Vertex[] = [], to: Vertex[]): Patch {
  return from.flatMap((a, index): Patch => {
    const [b, c, d] = [from[index + 1], to[index + 1], to[index]];
    return b && c && d
      ? [
          [a, b, c],
          [a, c, d],
        ]
      : [];
  });
}

/** Returns the parts of a polyline for which `inside` is true. */
function clip(line: Vector2[], inside: (point: Vector2) => boolean): Pattern {
  const runs: Pattern = [];
  line.forEach((point, index) => {
    const before = line[index - 1];
    const wasInside = before !== undefined && inside(before);
    if (inside(point) && !wasInside) runs.push(before ? [lastInside(point, before, inside)] : []);
    if (inside(point)) runs.at(-1)?.push(point);
    else if (wasInside) runs.at(-1)?.push(lastInside(before, point, inside));
  });
  return runs.filter((run) => run.length > 1);
}

function lastInside(from: Vector2, to: Vector2, inside: (point: Vector2) => boolean): Vector2 {
  let [low, high] = [from, to];
  for (let round = 0; round < 10; round++) {
    const middle = low.clone().lerp(high, 0.5);
    if (inside(middle)) low = middle;
    else high = middle;
  }
  return low;
}
