import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, times } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { sheet, span, interpolate, interpolatePoints } from '../kit/sheet.ts';
import { stitching } from './stitching.ts';

/** A cross-section of a cushion or backrest. They are listed from the knees up, with widths from the centre line. */
export interface Station {
  /** The middle of the sitting surface, as (z, y). */
  at: Point;
  /** Which way that surface faces, in degrees: 0 is forward and 90 is up. */
  facing: number;
  width: number;
  /** Width of the pleated panel between the bolsters. */
  insert: number;
  /** How far the bolster stands out from the sitting surface. */
  rise: number;
  depth: number;
}

export interface Upholstery {
  stations: Station[];
  /** Where seams cross the insert, counted in stations. */
  seams?: number[];
  /** How many strips the insert has from side to side. */
  flutes?: number;
  /** Returns the surface of a pleat. Pleats are counted from the knees. */
  insert: (pleat: number) => Surface;
  bolster: Surface;
  side: Surface;
  back: Surface;
  piping: Surface;
  thread: Surface;
  /** Rows of triangles from one station to the next, in the coarse model. */
  detail?: number;
}

const END_RADIUS = 0.032;
const PLEAT_HEIGHT = 0.016;
const PIPING_HEIGHT = 0.0016;
/** The indices of the points in a station's outline. */
const [SEAM, CREST, FLANK, SPINE] = [0, 4, 6, 8];
/** The piping's reach to each side of the crest, and the lines of stitches, in the same indices. */
const PIPING_WIDTH = 0.09;
const STITCHED = [1.25, 3.4];

function stationAt(stations: Station[], along: number): Station {
  const blend = (read: (station: Station) => number) => interpolate(stations.map(read), along);
  return {
    at: [blend(({ at }) => at[0]), blend(({ at }) => at[1])],
    facing: blend(({ facing }) => facing),
    width: blend(({ width }) => width),
    insert: blend(({ insert }) => insert),
    rise: blend(({ rise }) => rise),
    depth: blend(({ depth }) => depth),
  };
}

/** Returns the left half of a station as (x, height over the sitting surface), from the insert's seam to the spine. */
function outline({ width, insert, rise, depth }: Station): Point[] {
  const across = (share: number) => MathUtils.lerp(insert, width, share);
  return [
    [insert, -PLEAT_HEIGHT],
    [across(0.13), 0.14 * rise - 0.002],
    [across(0.45), 0.66 * rise + 0.002],
    [across(0.74), rise + 0.002],
    [across(0.96), rise - 0.01],
    [width, 0.4 * rise - 0.35 * depth],
    [across(0.72), -0.78 * depth],
    [0.62 * width, -depth],
    [0, -1.04 * depth],
  ];
}

/** Within one unit beyond the first and last stations, front and back curl together to close the end. */
function place(stations: Station[], along: number, pick: (station: Station) => Point): Vector {
  const within = MathUtils.clamp(along, 0, stations.length - 1);
  const station = stationAt(stations, within);
  const curl = ((along - within) * Math.PI) / 2;
  const [x, height] = pick(station);
  const out = MathUtils.lerp(-station.depth / 2, height, Math.cos(curl));
  const beyond = END_RADIUS * Math.sin(curl) * (1 - 0.35 * (x / station.width) ** 4);
  const facing = MathUtils.degToRad(station.facing);
  return [
    x * MathUtils.lerp(0.88, 1, Math.cos(curl)),
    station.at[1] + out * Math.sin(facing) + beyond * Math.cos(facing),
    station.at[0] + out * Math.cos(facing) - beyond * Math.sin(facing),
  ];
}

/** The rows that close one end, which begins at `end` and curls in the direction `toward`. */
function curlRows(end: number, toward: 1 | -1, density: number): number[] {
  const rows = span(end, end + toward, 3 * density).slice(1);
  return toward > 0 ? rows : rows.toReversed();
}

/** Puts `density` steps in place of each step of a list. */
function denser(values: number[], density: number): number[] {
  return span(0, values.length - 1, density * (values.length - 1)).map((at) => {
    const [from = 0, to = from] = values.slice(Math.floor(at));
    return MathUtils.lerp(from, to, at % 1);
  });
}

function pleats({ stations, seams = [], flutes = 1, insert, thread }: Upholstery): Model {
  const last = stations.length - 1;
  const edges = [-1, ...seams, last + 1];
  const swell = (share: number) => 1 - Math.abs(2 * share - 1) ** 4;
  const columns = flutes > 1 ? [0, 0.15, 0.5, 0.85, 1] : [0, 0.07, 0.26, 0.74, 0.93, 1];
  return edges.slice(1).flatMap((to, pleat) => {
    const from = edges[pleat] ?? 0;
    const [start, end] = [Math.max(from, 0), Math.min(to, last)];
    const shares = [0, 0.09, ...span(0.3, 0.7, Math.ceil(2 * (end - start))), 0.91, 1];
    const rowsAt = (density: number) => [
      ...(from < 0 ? curlRows(0, -1, density) : []),
      ...denser(shares, density).map((share) => MathUtils.lerp(start, end, share)),
      ...(to > last ? curlRows(last, 1, density) : []),
    ];
    const lengthwise = (along: number) => {
      const share = (along - start) / (end - start);
      return (share < 0.5 ? from < 0 : to > last) ? 1 : 0.3 + 0.7 * swell(share);
    };
    return times(flutes, (flute) => {
      const at = (along: number, share: number) =>
        place(stations, along, (station) => [
          station.insert * ((2 * (flute + share)) / flutes - 1),
          PLEAT_HEIGHT * (lengthwise(along) * swell(share) - 1),
        ]);
      const seam = MathUtils.lerp(start, end, 0.09);
      return [
        ...atBothLevels((density) => piece(sheet(rowsAt(density), denser(columns, density), at), insert(pleat))),
        ...(from < 0 || flutes > 1 ? [] : stitching(at, [seam, 0.03], [seam, 0.97], thread)),
      ];
    }).flat();
  });
}

/** An upholstered cushion, backrest or whole bucket: a pleated insert between two piped and stitched bolsters. */
export function upholstered(design: Upholstery): Model {
  const { stations, detail = 2 } = design;
  const last = stations.length - 1;
  const at = (along: number, round: number) => place(stations, along, (cut) => interpolatePoints(outline(cut), round));
  // The piping is a ridge on the same rows of vertices as the cover, so it cannot sink into the cover between rows.
  const ridge = (along: number, step: number) =>
    place(stations, along, (cut) => {
      const [x, height] = interpolatePoints(outline(cut), CREST + PIPING_WIDTH * step);
      const raised = PIPING_HEIGHT * Math.sqrt(1 - step ** 2);
      return [x + raised, height + raised];
    });
  const half = (density: number) => {
    const rows = [
      ...curlRows(0, -1, density),
      ...span(0, last, density * detail * last),
      ...curlRows(last, 1, density),
    ];
    const strip = (columns: number[], surface: Surface) => piece(sheet(rows, denser(columns, density), at), surface);
    return [
      strip([SEAM, 1, 2.1, 2.8, 3.4, CREST - PIPING_WIDTH], design.bolster),
      strip([CREST + PIPING_WIDTH, 5, FLANK], design.side),
      strip([FLANK, 7, SPINE], design.back),
      piece(sheet(rows, span(-1, 1, 2 * density), ridge), design.piping),
    ];
  };
  const stitches = STITCHED.flatMap((round) => stitching(at, [-0.7, round], [last + 0.7, round], design.thread));
  return [...pleats(design), ...bothSides([...atBothLevels(half), ...stitches])];
}
