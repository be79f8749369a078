/** The stand-in for a car whose shape nobody has given: a coachbuilder's wire frame, over two bare axles. */
import type { Vector } from '../../catalog/schema.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, loft, roundedBox, times, tube } from '../../modelling/shapes.ts';
import { spline } from '../../modelling/spline.ts';
import { FRAME } from './dimensions.ts';

const WIRE: Surface = { material: 'satin', colour: '#737b88' };
const EDGE: Surface = { material: 'satin', colour: '#2a2e35' };
const SKIN: Surface = { material: 'veil' };
const FLOOR: Surface = { material: 'matte', colour: '#b4b8bf' };
const DISC: Surface = { material: 'metal', colour: '#7d8086' };

const [TAIL, NOSE] = [-2.14, 2.2];
const [SILL, HUB, ARCH_RADIUS] = [0.2, FRAME.tyreMm / 2000, FRAME.tyreMm / 2000 + 0.055];
const AXLES = [FRAME.axleMm / 1000, -FRAME.axleMm / 1000];
const RIBS = 19;
/** The points of half a section: first up the side, then over the top. */
const [SIDE_POINTS, TOP_POINTS] = [4, 8];
const STRINGERS = [SIDE_POINTS, SIDE_POINTS + 4, SIDE_POINTS + 6, SIDE_POINTS + TOP_POINTS];

const beltAt = spline([TAIL, 0.86], [-1.5, 0.93], [0, 0.9], [1.3, 0.84], [1.85, 0.76], [NOSE, 0.58]);
const topAt = spline(
  [TAIL, 0.92],
  [-1.85, 1.05],
  [-1.5, 1.17],
  [-0.9, 1.37],
  [-0.3, 1.42],
  [0.25, 1.34],
  [0.9, 1.03],
  [1.3, 0.94],
  [1.85, 0.83],
  [NOSE, 0.62],
);

function halfWidthAt(z: number): number {
  return (FRAME.halfWidthMm / 1000) * (1 - 0.28 * (z / (z > 0 ? NOSE : TAIL)) ** 10);
}

/** The height of the body's lower edge, which rises over each wheel. */
function edgeAt(z: number): number {
  const fromHub = Math.min(...AXLES.map((axle) => Math.abs(z - axle)));
  return fromHub < ARCH_RADIUS ? HUB + Math.sqrt(ARCH_RADIUS ** 2 - fromHub ** 2) : SILL;
}

/** A point of the half section at `z`, counted from the lower edge. */
function pointAt(z: number, index: number): Vector {
  const [width, belt, edge] = [halfWidthAt(z), beltAt(z), edgeAt(z)];
  const sideAt = (y: number) => width * (1 - 0.28 * (y - 0.62) ** 2);
  if (index <= SIDE_POINTS) {
    const y = edge + ((belt - edge) * index) / SIDE_POINTS;
    return [sideAt(y), y, z];
  }
  const angle = ((index - SIDE_POINTS) / TOP_POINTS) * (Math.PI / 2);
  const rise = (topAt(z) - belt) * Math.sin(angle) ** 0.8;
  return [(sideAt(belt) - 0.3 * rise) * Math.max(Math.cos(angle), 0) ** 0.55, belt + rise, z];
}

function sectionAt(z: number): Vector[] {
  const half = times(SIDE_POINTS + TOP_POINTS + 1, (index) => pointAt(z, index));
  return [
    ...half,
    ...half
      .toReversed()
      .slice(1)
      .map(([x, y]): Vector => [-x, y, z]),
  ];
}

const stations = (count: number) => times(count, (at) => TAIL + ((NOSE - TAIL) * at) / (count - 1));

/** The stations of the lower edge, which lie close together round the arches. */
function edgeStations(): number[] {
  const round = (axle: number) => times(15, (at) => axle - (ARCH_RADIUS - 1e-4) * Math.cos((Math.PI * at) / 14));
  const beside = (axle: number) =>
    [-1, 1].flatMap((side) => [0.004, 0.05].map((gap) => axle + side * (ARCH_RADIUS + gap)));
  const plain = stations(30).filter((z) => AXLES.every((axle) => Math.abs(z - axle) > ARCH_RADIUS + 0.08));
  return [...plain, ...AXLES.flatMap((axle) => [...round(axle), ...beside(axle)])].toSorted(
    (first, second) => first - second,
  );
}

function wire(points: Vector[], radius: number, surface: Surface) {
  return piece(tube(points, radius, { sides: 5, segments: points.length * 3, bend: 5 }), surface);
}

function axle(z: number): Model {
  const shaft = cylinder([0, HUB, z], [0.76, HUB, z], 0.022, { sides: 12 });
  const disc = cylinder([0.7, HUB, z], [0.725, HUB, z], 0.145, { sides: 36 });
  return bothSides([piece(shaft, EDGE), piece(disc, DISC)]);
}

export function frameModel(): Model {
  const along = (zs: number[], index: number) => zs.map((z) => pointAt(z, index));
  const stringers = STRINGERS.map((index) => wire(along(stations(28), index), 0.004, WIRE));
  const ends = [TAIL, NOSE].map((z) => wire([pointAt(z, 0), [0, SILL, z]], 0.009, EDGE));
  return [
    piece(loft(edgeStations().map(sectionAt), { crease: 50 }), SKIN),
    ...stations(RIBS).map((z) => wire(sectionAt(z), 0.004, WIRE)),
    ...stringers.slice(-1),
    ...bothSides([...stringers.slice(0, -1), ...ends, wire(along(edgeStations(), 0), 0.009, EDGE)]),
    piece(roundedBox([1.1, 0.02, NOSE - TAIL - 0.06], 0.008, [0, SILL, (NOSE + TAIL) / 2], 1), FLOOR),
    piece(roundedBox([1.68, 0.018, FRAME.axleMm / 500 - 2 * ARCH_RADIUS], 0.008, [0, SILL, 0], 1), FLOOR),
    ...AXLES.flatMap(axle),
  ];
}
