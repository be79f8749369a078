/** A tyre as a close-up shows it: rounder, with its grooves and slits cut in, and with lettering. */
import { MathUtils } from 'three';
import { type Model, piece } from '../../modelling/model.ts';
import { around, fromMillimetres, lathe, meshOf, type Point, stitch, times } from '../../modelling/shapes.ts';
import type { Lettering, TyreShape } from '../recipe.ts';
import { type Casing, casingOf, STATION, turned } from './casing.ts';
import { type Band, type Inscription, lettering } from './sidewall.ts';
import { MOULDED, type Run, type Tread } from './treads.ts';
import { block, FLOOR, GROOVE, GROOVE_STATIONS, inProportion, liner, RUBBER, SIDEWALL } from './tyre.ts';

const SEGMENTS = 120;
/** The casing's corners are rounded over this many stations on each side. */
const ROUNDING = 0.2;
const SIPE = { widthMm: 1.1, proudMm: 0.25, lastStation: 2.2, slant: 1.4 };
const BEAD_MM = { width: 1.1, height: 0.6 };
/** Where a block gets a row of vertices, on either half, so that it follows the shoulder. */
const SHOULDER_STATIONS = [1, 1.5, 2, 2.5, 3, 4];

function roundedCasing(casing: Casing): Casing {
  return (station, depthMm) => {
    // The widest point and the bead stay where the rules have them.
    const reach = Math.min(
      ROUNDING,
      ...[STATION.widest, STATION.bead].map((kept) => Math.abs(kept - Math.abs(station))),
    );
    const [before, at, after] = [
      casing(station - reach, depthMm),
      casing(station, depthMm),
      casing(station + reach, depthMm),
    ];
    return [(before[0] + 2 * at[0] + after[0]) / 4, (before[1] + 2 * at[1] + after[1]) / 4];
  };
}

const endsOf = (run: Run): Point => [run[0]?.[0] ?? 0, run.at(-1)?.[0] ?? 0];

/** A run's middle and length at a station. Beyond its ends they are those of the nearer end. */
function runAt(run: Run, station: number): Point {
  const [from = [0, 0, 0], to = from] = run.slice(
    Math.max(
      0,
      run.findLastIndex(([other]) => other <= station),
    ),
  );
  const share = MathUtils.clamp(MathUtils.inverseLerp(from[0], to[0], station), 0, 1);
  return [MathUtils.lerp(from[1], to[1], share), MathUtils.lerp(from[2], to[2], share)];
}

/** The stations between two ends at which a block needs a row. */
function rowsBetween([from, to]: Point, knots: number[]): number[] {
  const shoulders = SHOULDER_STATIONS.flatMap((station) => [-station, station]);
  const inside = [...knots, ...shoulders].filter((station) => station > from && station < to);
  return [...new Set([from, ...inside, to])].toSorted((first, second) => first - second);
}

/** What is left of a rib between two of its slits. Where no slit crosses it, it meets the next block. */
function ribBlock([from, to]: Point, slits: Run[]): Run {
  const slit = slits.find((run) => endsOf(run)[1] > from && endsOf(run)[0] < to);
  if (!slit) return rowsBetween([from, to], []).map((station) => [station, 0, 1]);
  const [start, end] = endsOf(slit);
  const knots = [start - GROOVE_STATIONS, ...slit.map(([station]) => station), end + GROOVE_STATIONS];
  return rowsBetween([from, to], knots).map((station) => {
    const [middle, length] = runAt(slit, station);
    return [station, middle + 0.5, station < start || station > end ? 1 : 1 - length];
  });
}

function blocksOf({ blocks, grooves = [], slits = [] }: Tread): Run[] {
  if (blocks) {
    const knotsOf = (run: Run) => run.map(([station]) => station);
    return blocks.map((run) =>
      rowsBetween(endsOf(run), knotsOf(run)).map((station) => [station, ...runAt(run, station)]),
    );
  }
  return times(grooves.length + 1, (rib) => {
    const from = rib === 0 ? -STATION.buttress : (grooves[rib - 1] ?? 0) + GROOVE_STATIONS;
    const to = rib === grooves.length ? STATION.buttress : (grooves[rib] ?? 0) - GROOVE_STATIONS;
    return ribBlock([from, to], slits);
  });
}

/** The hairline cuts across a block. On an unbroken rib they run at a slant. */
function sipes(casing: Casing, run: Run, { pitches, sipes: count }: Tread): Model {
  const rows = run.filter(([station]) => Math.abs(station) < SIPE.lastStation);
  const slant = run.every(([, , length]) => length === 1) ? SIPE.slant : 0;
  return times(count, (sipe) => {
    const edges = rows.map(([station, middle, length]) => {
      const point = casing(station, -SIPE.proudMm);
      const turns = (middle + ((sipe + 1) / (count + 1) - 0.5) * length + station * slant) / pitches;
      return [-0.5, 0.5].map((side) => turned(point, turns + (side * SIPE.widthMm) / (2 * Math.PI * point[0])));
    });
    return piece(meshOf(stitch(edges, false), 80), GROOVE);
  });
}

/** A sidewall's section, from the tread to the bead. A tyre with blocks has its sidewall at the depth of their feet. */
function wallProfile(casing: Casing, { blocks, depthMm }: Tread, step: number): Point[] {
  const stations = times((STATION.bead - STATION.buttress) / step + 1, (index) => STATION.buttress + index * step);
  const profile = stations.map((station) => casing(station, blocks ? depthMm : 0));
  return blocks ? profile : [casing(STATION.buttress, depthMm), ...profile];
}

/** A fine raised ring, which frames the lettering. */
function bead([radius, x]: Point): Point[] {
  return [
    [radius + BEAD_MM.width, x - BEAD_MM.height / 2],
    [radius, x + BEAD_MM.height],
    [radius - BEAD_MM.width, x - BEAD_MM.height / 2],
  ];
}

function inscriptionsOf({ name, marking }: Tread, { size, isNamed }: Lettering): Inscription[] {
  return [
    { text: isNamed ? name : '', at: 0, size: 1, stretch: 2.1, colour: marking },
    { text: size, at: 0.2, size: 0.72, stretch: 1.15, colour: MOULDED },
    { text: 'Tubeless radial', at: 0.36, size: 0.36, stretch: 1.2, colour: MOULDED },
  ];
}

/** A tyre in metres, in the space of `tyreModel`. */
export function fineTyreModel(drawn: Tread, shape: TyreShape, text?: Lettering): Model {
  const [casing, tread] = [roundedCasing(casingOf(shape)), inProportion(drawn, shape)];
  const ring = (profile: Point[]) => lathe(profile, { segments: SEGMENTS, crease: 40 });
  const [outer, inner] = [wallProfile(casing, tread, 0.5), wallProfile(casing, tread, 1)];
  const blocks = blocksOf(tread);
  const free = Math.max(STATION.buttress + 0.5, ...blocks.map((run) => endsOf(run)[1] + 0.15));
  const [top, bottom] = [casing(free, tread.blocks ? tread.depthMm : 0), casing(STATION.rib)];
  const band: Band = { profile: outer, radii: [bottom[0], top[0]] };
  const floor = [-STATION.buttress, -1.6, 1.6, STATION.buttress].map((station) => casing(station, tread.depthMm));
  const steps = Math.ceil(SEGMENTS / tread.pitches / 1.25);
  const pitch = blocks.flatMap((run) => [
    piece(block(casing, run, tread, steps), RUBBER),
    ...sipes(casing, run, tread),
  ]);
  return fromMillimetres([
    piece(ring(inner.map(([radius, x]): Point => [radius, -x]).toReversed()), SIDEWALL),
    piece(lathe(floor, { segments: SEGMENTS / 2, crease: 50 }), FLOOR),
    ...[outer, bead(top), bead(bottom)].map((profile) => piece(ring(profile), SIDEWALL)),
    ...around(pitch, tread.pitches),
    ...(text ? lettering(band, inscriptionsOf(tread, text)) : []),
    liner(casing),
  ]);
}
