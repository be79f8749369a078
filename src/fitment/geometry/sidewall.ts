/** The raised lettering on a tyre's outer sidewall, in mm. */
import { MathUtils, Vector2 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { type Model, piece } from '../../modelling/model.ts';
import { around, inset, meshOf, type Point, stitch, times } from '../../modelling/shapes.ts';
import { lineOf } from '../../modelling/stroke-font.ts';
import { turned } from './casing.ts';

/** The ring of the sidewall that is free for lettering. */
export interface Band {
  /** The sidewall's section as [radius, x], from the tread inward. */
  profile: Point[];
  radii: [inner: number, outer: number];
}

export interface Inscription {
  text: string;
  /** Where its middle is, in turns clockwise from the top. */
  at: number;
  /** The height of its capitals, as a share of the greatest that the band takes. */
  size: number;
  /** How much wider than usual its characters are. */
  stretch: number;
  colour: string;
}

const RAISED_MM = 0.8;
const TALLEST_MM = 30;
/** The tallest capitals take this share of the band. */
const TALLEST_SHARE = 0.56;
/** These are shares of the capitals' height. */
const [HALF_STROKE, HALF_TOP, SLANT] = [0.1, 0.07, 0.16];
/** A long text is set narrower, so that it spans no more than this many turns. */
const WIDEST_TURNS = 0.19;
/** A longer edge would leave the curved surface. */
const LONGEST_EDGE_MM = 9;

function surfaceAt(profile: Point[], radius: number): number {
  const index = Math.max(
    1,
    profile.findIndex(([other]) => other <= radius),
  );
  const [[fromRadius, fromX] = [0, 0], [toRadius, toX] = [0, 0]] = profile.slice(index - 1);
  return MathUtils.mapLinear(radius, fromRadius, toRadius, fromX, toX);
}

/** Splits a stroke's long edges, and lengthens its ends by `cap`. */
function refined(stroke: Point[], cap: number): Point[] {
  return stroke.slice(1).flatMap((end, edge) => {
    const [from, to] = [new Vector2(...(stroke[edge] ?? end)), new Vector2(...end)];
    const overrun = to.clone().sub(from).setLength(cap);
    if (edge === 0) from.sub(overrun);
    if (edge === stroke.length - 2) to.add(overrun);
    const steps = Math.ceil(from.distanceTo(to) / LONGEST_EDGE_MM);
    const points = times(steps + 1, (step): Point =>
      from
        .clone()
        .lerp(to, step / steps)
        .toArray(),
    );
    return points.slice(edge === 0 ? 0 : 1);
  });
}

/** Offsets an open stroke to its left. */
function beside(stroke: Point[], distance: number): Point[] {
  const beyond = ([x, y]: Point = [0, 0], [u, v]: Point = [0, 0]): Point => [2 * x - u, 2 * y - v];
  const extended = [beyond(stroke[0], stroke[1]), ...stroke, beyond(stroke.at(-1), stroke.at(-2))];
  return inset(extended, distance).slice(1, -1);
}

function inscribed({ profile, radii: [inner, outer] }: Band, { text, at, size, stretch, colour }: Inscription) {
  const { strokes, width } = lineOf(text);
  const [middle, height] = [(inner + outer) / 2, size * Math.min(TALLEST_MM, (outer - inner) * TALLEST_SHARE)];
  const round = 2 * Math.PI * middle;
  const across = Math.min(height * stretch, (WIDEST_TURNS * round) / width);
  const flat = ([x, y]: Point): Point => [(x - width / 2) * across + (y - 0.5) * height * SLANT, (y - 0.5) * height];
  // Seen from outside, clockwise is toward −Z at the top.
  const onWall = ([along, up]: Point, raised: number): Vector =>
    turned([middle + up, surfaceAt(profile, middle + up) + raised], -at - along / round);
  const section = [
    [-HALF_STROKE, -RAISED_MM / 2],
    [-HALF_TOP, RAISED_MM],
    [HALF_TOP, RAISED_MM],
    [HALF_STROKE, -RAISED_MM / 2],
  ] as const;
  const corners = strokes.flatMap((stroke) => {
    const line = refined(stroke.map(flat), HALF_TOP * height);
    const rows = section.map(([side, raised]) => beside(line, side * height).map((point) => onWall(point, raised)));
    return stitch(rows, false);
  });
  return piece(meshOf(corners, 25), { material: 'lettering', colour });
}

/** Each inscription stands twice, half a turn apart. */
export function lettering(band: Band, inscriptions: Inscription[]): Model {
  return around(
    inscriptions.filter(({ text }) => lineOf(text).strokes.length > 0).map((each) => inscribed(band, each)),
    2,
  );
}
