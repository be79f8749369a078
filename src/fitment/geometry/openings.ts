/** The outlines of the gaps in a wheel's face, in mm. */
import { difference, EndType, FillRule, inflatePaths, intersect, JoinType, simplifyPaths, union } from 'clipper2-ts';
import type { Path64, Paths64 } from 'clipper2-ts';
import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import { circle, type Point, times } from '../../modelling/shapes.ts';
import type { Layout } from './layout.ts';
import type { Design, Stroke } from './wheel-designs.ts';

/** Clipper works in whole numbers. */
const STEPS_PER_MM = 200;
const ARC_SEGMENTS = 16;
/** The designs are drawn for a hub whose radius is between these shares of the face's. */
const DRAWN_HUB: Point = [0.285, 0.44];
/** A repeat's gaps are those whose middles lie in a sector that starts here, where no design has one. */
const SECTOR_START = 0.07;

/** Returns the point of the face at a radius and an angle, which is in turns from the top. */
export function polar(radius: number, turns: number): Point {
  return [radius * Math.sin(2 * Math.PI * turns), radius * Math.cos(2 * Math.PI * turns)];
}

function repeated(loops: Point[][], repeats: number): Point[][] {
  return times(repeats, (repeat) => {
    const [sin, cos] = polar(1, repeat / repeats);
    return loops.map((loop) => loop.map(([u, v]): Point => [u * cos + v * sin, v * cos - u * sin]));
  }).flat();
}

function pathsOf(loops: Point[][]): Paths64 {
  return loops.map((loop) =>
    loop.map(([u, v]) => ({ x: Math.round(u * STEPS_PER_MM), y: Math.round(v * STEPS_PER_MM) })),
  );
}

function loopsOf(paths: Paths64): Point[][] {
  return paths.map((path) => path.map(({ x, y }): Point => [x / STEPS_PER_MM, y / STEPS_PER_MM]));
}

interface Disc {
  centre: Point;
  radius: number;
}

/** The outline round two discs, anticlockwise. */
function hull(from: Disc, to: Disc): Point[] {
  const [across, up] = [to.centre[0] - from.centre[0], to.centre[1] - from.centre[1]];
  const heading = Math.atan2(up, across);
  const spread = Math.acos(MathUtils.clamp((from.radius - to.radius) / Math.hypot(across, up), -1, 1));
  const arc = ({ centre: [u, v], radius }: Disc, start: number, end: number) =>
    times(ARC_SEGMENTS + 1, (step): Point => {
      const angle = heading + MathUtils.lerp(start, end, step / ARC_SEGMENTS);
      return [u + radius * Math.cos(angle), v + radius * Math.sin(angle)];
    });
  return [...arc(to, -spread, spread), ...arc(from, spread, 2 * Math.PI - spread)];
}

/** The area that strokes cover all round the face. They are stretched to span from the hub to the rim. */
function drawn(strokes: Stroke[], { repeats }: Design, { faceRadius, hubRadius }: Layout): Paths64 {
  const drawnHub = MathUtils.clamp(hubRadius / faceRadius, ...DRAWN_HUB);
  const radiusAt = (reach: number) => MathUtils.mapLinear(reach, drawnHub, 1, hubRadius, faceRadius);
  const links = strokes.flatMap((stroke) => {
    const knots = stroke.map((knot) => new Vector3(...knot));
    const discs = new CatmullRomCurve3(knots, false, 'catmullrom')
      .getPoints(stroke.length > 2 ? 12 : 1)
      .map(({ x: reach, y: sweep, z: width }) => ({
        centre: polar(radiusAt(reach), sweep / repeats),
        radius: width / 2,
      }));
    return discs.slice(1).map((disc, index) => hull(discs[index] ?? disc, disc));
  });
  return pathsOf(repeated(loopsOf(union(pathsOf(links), FillRule.NonZero)), repeats));
}

/** Goes by the centre of a gap's area, which is the same in every repeat however its corners were rounded. */
function isInFirstSector(loop: Path64, repeats: number): boolean {
  let [u, v] = [0, 0];
  for (const [index, from] of loop.entries()) {
    const to = loop[(index + 1) % loop.length] ?? from;
    const area = from.x * to.y - to.x * from.y;
    u += (from.x + to.x) * area;
    v += (from.y + to.y) * area;
  }
  return MathUtils.euclideanModulo((Math.atan2(u, v) / (2 * Math.PI)) * repeats - SECTOR_START, repeats) < 1;
}

/** Splits long edges. The new points lie a hair off the edge, because the triangulation drops points that are in line. */
function subdivided(loop: Point[], longestMm: number): Point[] {
  return loop.flatMap((from, index) => {
    const to = loop[(index + 1) % loop.length] ?? from;
    const [across, up] = [to[0] - from[0], to[1] - from[1]];
    const steps = Math.ceil(Math.hypot(across, up) / longestMm);
    return times(steps, (step): Point => {
      const share = step / steps;
      const bow = 1e-4 * share * (1 - share);
      return [from[0] + across * share + up * bow, from[1] + up * share - across * bow];
    });
  });
}

/** Returns the gaps between the spokes, anticlockwise. No edge is longer than `longestMm`, or strays by `toleranceMm`. */
export function openings(design: Design, layout: Layout, longestMm: number, toleranceMm: number): Point[][] {
  const { spokes, holes, cornerMm, repeats } = design;
  const outerRadius = layout.faceRadius - (design.trim === 'rivets' ? 18 : 4) - design.chamferMm[0];
  if (outerRadius - layout.hubRadius < 2 * cornerMm) return [];
  const sides = (least: number) => repeats * Math.ceil(least / repeats);
  const field = pathsOf([circle(outerRadius, sides(120)), circle(layout.hubRadius, sides(60)).toReversed()]);
  const ofOneRepeat = (paths: Paths64) => paths.filter((path) => isInFirstSector(path, repeats));
  const grown = (paths: Paths64, mm: number) =>
    inflatePaths(paths, mm * STEPS_PER_MM, JoinType.Round, EndType.Polygon, 2, 0.04 * STEPS_PER_MM);
  const between = spokes ? ofOneRepeat(difference(field, drawn(spokes, design, layout), FillRule.NonZero)) : [];
  const cut = holes ? ofOneRepeat(intersect(field, drawn(holes, design, layout), FillRule.NonZero)) : [];
  const gaps = simplifyPaths([...grown(grown(between, -cornerMm), cornerMm), ...cut], toleranceMm * STEPS_PER_MM);
  const loops = loopsOf(gaps).filter((loop) => loop.length > 2);
  return repeated(
    loops.map((loop) => subdivided(loop, longestMm)),
    repeats,
  );
}
