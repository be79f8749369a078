import { type BufferGeometry, MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { type Model, type Piece, piece, type Surface } from '../../modelling/model.ts';
import { around, fromMillimetres, lathe, meshOf, type Point, stitch, times } from '../../modelling/shapes.ts';
import { tyreRadiusMm, type TyreShape } from '../recipe.ts';
import { type Casing, casingOf, shoulderScaleOf, STATION, turned } from './casing.ts';
import type { Run, Tread } from './treads.ts';

const SEGMENTS = 60;
export const SIDEWALL: Surface = { material: 'tyre', colour: '#272829' };
export const RUBBER: Surface = { material: 'tyre', colour: '#2b2c2d' };
export const GROOVE: Surface = { material: 'tyre', colour: '#060607' };
/** The bottom of the tread, between blocks. */
export const FLOOR: Surface = { material: 'tyre', colour: '#151516' };
export const GROOVE_STATIONS = 0.055;
/** Slits and markings stand this far off the casing, so that its flat facets do not hide them. */
const PROUD_MM = 0.4;
/** The treads are drawn for tyres with a radius in this range. */
const DRAWN_RADIUS_MM: Point = [295, 450];

function band(profile: Point[], surface: Surface) {
  return piece(lathe(profile, { segments: SEGMENTS, crease: 50 }), surface);
}

function ribbedCasing(casing: Casing, { grooves = [], depthMm }: Tread): Model {
  const side = times(STATION.bead, (index) => index + 1);
  const cuts = grooves.flatMap((station) => [station - GROOVE_STATIONS, station + GROOVE_STATIONS]);
  const stations = [...side.map((station) => -station).toReversed(), ...cuts, ...side];
  const ribs = times(grooves.length + 1, (rib) =>
    stations.filter((station) => station > (grooves[rib - 1] ?? -Infinity) && station < (grooves[rib] ?? Infinity)),
  );
  return [
    ...ribs.map((rib) =>
      band(
        rib.map((station) => casing(station)),
        SIDEWALL,
      ),
    ),
    ...grooves.map((station) =>
      band([casing(station - GROOVE_STATIONS), casing(station, depthMm), casing(station + GROOVE_STATIONS)], GROOVE),
    ),
  ];
}

function sunkenCasing(casing: Casing, { depthMm }: Tread): Model {
  const through = (stations: number[]) => stations.map((station) => casing(station, depthMm));
  const wall = [STATION.buttress, STATION.flank, STATION.widest, STATION.rib, STATION.bead];
  return [
    band(through(wall.map((station) => -station).toReversed()), SIDEWALL),
    band(through([-STATION.buttress, -1.6, 1.6, STATION.buttress]), FLOOR),
    band(through(wall), SIDEWALL),
  ];
}

/** The inside, which shows only in the tyre's own picture. */
export function liner(casing: Casing): Piece {
  const [[beadRadius, beadX], [radius]] = [casing(STATION.bead), casing(STATION.flank)];
  const profile: Point[] = [
    [beadRadius, beadX],
    [radius, 0],
    [beadRadius, -beadX],
  ];
  return band(profile, { ...GROOVE, colour: '#18181a' });
}

/** A block of the tread. Its top follows the tyre's curve in `steps` facets. */
export function block(casing: Casing, run: Run, { pitches, depthMm }: Tread, steps = 1): BufferGeometry {
  const rows = run.map(([station, middle, length]) => {
    const corner = (side: number, depth: number) => turned(casing(station, depth), (middle + side * length) / pitches);
    const top = times(steps + 1, (step) => corner(step / steps - 0.5, 0));
    const foot = 0.5 + 0.04 / steps;
    return [corner(-foot, depthMm + 3), ...top, corner(foot, depthMm + 3)];
  });
  const end = ([first, ...rest]: Vector[] = []) =>
    rest.slice(1).flatMap((corner, index) => (first ? [first, rest[index] ?? corner, corner] : []));
  return meshOf([...stitch(rows, false), ...end(rows[0]).toReversed(), ...end(rows.at(-1))], 50);
}

function slit(casing: Casing, run: Run, { pitches }: Tread) {
  const rows = run.map(([station, middle, length]) =>
    [-0.5, 0.5].map((side) => turned(casing(station, -PROUD_MM), (middle + side * length) / pitches)),
  );
  return piece(meshOf(stitch(rows, false), 80), GROOVE);
}

/** Bars, which from afar look like the fine model's lettering, and are the same on the mirrored side. */
function markings(casing: Casing, colour: string): Model {
  const arc = (from: number, segments: number, [upper, lower]: Point) => {
    const row = (station: number, slant: number) => {
      const [radius, x] = casing(station);
      return times(segments + 1, (step) => turned([radius, x + PROUD_MM], (from + step + slant) / SEGMENTS));
    };
    return piece(meshOf(stitch([row(upper, 0.25), row(lower, 0)], false)), { material: 'tyre', colour });
  };
  const [bar, line]: [Point, Point] = [
    [5.14, 5.46],
    [5.25, 5.34],
  ];
  return around([arc(-4, 5, bar), arc(1.4, 1, bar), arc(2.8, 1, bar), arc(4.4, 8, line)], 2);
}

/** Returns a tread with its blocks as long as they were drawn, and no deeper than the sidewall allows. */
export function inProportion(tread: Tread, shape: TyreShape): Tread {
  const radius = tyreRadiusMm(shape);
  const pitches = Math.round((tread.pitches * radius) / MathUtils.clamp(radius, ...DRAWN_RADIUS_MM));
  return { ...tread, pitches, depthMm: tread.depthMm * shoulderScaleOf(shape) };
}

/** A tyre in metres. Its origin is the middle of its rim, and its axle lies along X. */
export function tyreModel(drawn: Tread, shape: TyreShape): Model {
  const [casing, tread] = [casingOf(shape), inProportion(drawn, shape)];
  const pattern = [
    ...(tread.blocks ?? []).map((run) => piece(block(casing, run, tread), RUBBER)),
    ...(tread.slits ?? []).map((run) => slit(casing, run, tread)),
  ];
  return fromMillimetres([
    ...(tread.blocks ? sunkenCasing(casing, tread) : ribbedCasing(casing, tread)),
    ...around(pattern, tread.pitches),
    ...markings(casing, tread.marking),
    liner(casing),
  ]);
}
