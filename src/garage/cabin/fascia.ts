// The body of a dashboard: one cross-section, swept from door to door.
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import {
  anticlockwise,
  bothSides,
  extrusion,
  fill,
  meshOf,
  move,
  rotate,
  rounded,
  tube,
} from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import type { DashboardLayout } from './dashboard-layout.ts';
import { rectangle } from './pad.ts';
import { interpolatePoints, sheet, span } from '../kit/sheet.ts';
import { stitching } from './stitching.ts';
import type { Cover } from './stitching.ts';
import { TRIM } from '../kit/trim.ts';

/** A point of the section as (z, y) in seat space, and how far it curls toward the seats at the doors. */
export type ProfilePoint = [z: number, y: number, curl?: number];

/** Places on the section are counted in points of its profile, from 0. The windscreen's base is at `COWL`. */
export const COWL = -2;

export interface Fascia {
  /** From the brow, down the face, to the footwell. */
  profile: ProfilePoint[];
  /** Each surface reaches from the end of the one before it to this place. */
  strips: [to: number, surface: Surface][];
  /** A seam has a line of stitches on each side. */
  seams: [at: number, thread: Surface][];
  beads: [at: number, radius: number, surface: Surface][];
}

const SEAM_WIDTH = 0.008;

function sectionAt({ width, cowl, seat }: DashboardLayout, profile: ProfilePoint[], x: number): Point[] {
  const outboard = (2 * x) / width;
  const [cowlZ, cowlY] = [cowl.z - cowl.sweep * outboard ** 2, cowl.y - (cowl.drop ?? 0.02) * outboard ** 2];
  const face = profile.map(([z, y, curl = 0]): Point => [seat[2] + z - curl * outboard ** 6, seat[1] + y]);
  const [[browZ, browY] = [0, 0], [footZ, footY] = [0, 0]] = [face[0], face.at(-1)];
  return [
    [cowlZ, cowlY - 0.012],
    [(cowlZ + browZ) / 2, Math.max(browY, (cowlY + browY) / 2)],
    ...face,
    [Math.max(cowlZ, footZ + 0.03), footY + 0.04],
  ];
}

/** The slots that clear the windscreen. */
function demister(at: Cover, half: number): Model {
  const place = COWL + 0.45;
  const slot = (x: number) => {
    const raised: Cover = (round, across) => at(round, across).with(1, at(round, across)[1] + 0.002) as Vector;
    return piece(sheet([place, place + 0.14], span(x, x + 0.016, 1), raised), TRIM.hollow);
  };
  return bothSides(span(0.08, half - 0.2, 20).map(slot));
}

/** The panel that closes the left end, with the cover of the fuses. */
function end(outline: Vector[], { seat }: DashboardLayout, profile: ProfilePoint[]): Model {
  const [x = 0] = outline[0] ?? [];
  const [[browZ, browY] = [0, 0], [, footY] = [0, 0]] = [profile[0], profile.at(-1)];
  const cover = rounded(anticlockwise(rectangle(0.1, 0.55 * (browY - footY))), 0.02, 4);
  const lid = rotate([piece(extrusion(cover, [0, 0.002], { bevel: 0.001 }), TRIM.greyPlastic)], [0, 90, 0]);
  return [
    piece(meshOf(fill(outline.toReversed())), TRIM.plastic),
    ...fine(move(lid, [x, seat[1] + (browY + footY) / 2, seat[2] + browZ + 0.06])),
  ];
}

export function fascia(layout: DashboardLayout, { profile, strips, seams, beads }: Fascia): Model {
  const half = layout.width / 2;
  const underside = profile.length;
  const at: Cover = (round, x) => {
    const [z, y] = interpolatePoints(sectionAt(layout, profile, x), round - COWL);
    return [x, y, z];
  };
  const skin = (density: number) => {
    const stations = span(-half, half, 12 * density);
    const bands = [...strips, [underside, TRIM.plastic] as const].map(([to, surface], index) => {
      const from = strips[index - 1]?.[0] ?? COWL;
      return { rows: span(from, to, Math.ceil((to - from) * 1.5 * density)), surface };
    });
    const bead = ([round, radius, surface]: Fascia['beads'][number]) =>
      piece(
        tube(
          stations.map((x) => at(round, x)),
          radius,
          { sides: 1 + 2 * density, segments: 12 * density },
        ),
        surface,
      );
    const outline = [COWL, ...bands.flatMap(({ rows }) => rows.slice(1))].map((round) => at(round, half));
    return [
      ...bands.map(({ rows, surface }) => piece(sheet(rows, stations, at), surface)),
      piece(sheet([underside, COWL], stations, at), TRIM.plastic),
      ...beads.map(bead),
      ...bothSides(end(outline, layout, profile)),
    ];
  };
  const seam = ([round, thread]: Fascia['seams'][number]) => {
    const [[, fromY, fromZ], [, toY, toZ]] = [at(round - 0.05, 0), at(round + 0.05, 0)];
    const apart = (0.05 * SEAM_WIDTH) / Math.hypot(toY - fromY, toZ - fromZ);
    return [round - apart, round + apart].flatMap((row) => stitching(at, [row, 0.004 - half], [row, half], thread));
  };
  return [...atBothLevels(skin, 3), ...seams.flatMap(seam), ...fine(demister(at, half))];
}
