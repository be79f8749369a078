/**
 * A car's underside. Describe its floor as a list of pressings for `pressedFloor`, and hang the fittings under that.
 * Plans are drawn in (x, z). Mirror each result with `bothSides`, except `tunnelBrace`, `subframe` and `batteryCase`,
 * which cross the centre line and are whole.
 */
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, roundedBox, times, tube, type Point } from '../../modelling/shapes.ts';
import { edging } from './border.ts';
import { split, within } from './cut.ts';
import { ease, type Field } from './field.ts';
import { ZINC } from './hardware.ts';
import { boxOutline, type Outline } from './outline.ts';
import { patchPiece } from './patch.ts';
import type { Region } from './region.ts';
import { simplifyTogether, type Detail } from './simplify.ts';
import { meshSkin, type Skin } from './skin.ts';

export const UNDERCOAT: Surface = { material: 'matte', colour: '#38393c' };
const TRAY: Surface = { material: 'matte', colour: '#1d1e20' };
const FOIL: Surface = { material: 'metal', colour: '#b4b7bb' };
const PRIMED: Surface = { material: 'satin', colour: '#4a4d52' };
const MOULDING: Surface = { material: 'satin', colour: '#17181a' };

const CELL = 0.014;
const DETAIL: Detail = { error: 0.002, normalWeight: 0.012 };
/** The walls of a pressing make the field steep, and this scales it back to what `meshSkin` can follow. */
const FLATTEN = 0.3;
const TRAY_DROP = 0.007;

/** The coordinates of a thing's two ends along the car, in either order. */
export type Span = [z: number, z: number];

export interface Floor {
  /** The body, whose lowest face is the flat floor. */
  field: Field;
  /** This selects that face, without the wheel openings. */
  region: Region;
  heightAt: (z: number) => number;
  span: Span;
}

export interface Pressing {
  plan: Outline;
  /** How far the floor moves up into the body. A rail or a tray hangs below the floor, so its rise is negative. */
  rise: number;
  /** The width of its sloping walls, which must be more than a third of the rise. */
  wall: number;
  /** Where the surfaces of two pressings overlap, the first one wins. */
  surface?: Surface;
}

/** A rounded rectangle between two x. An inner x of 0 carries it across the centre line. */
export function planBetween([inner, outer]: Point, [from, to]: Span, radius = 0.04): Outline {
  const left = inner === 0 ? -outer : inner;
  const size: Point = [outer - left, Math.abs(to - from)];
  return boxOutline([(left + outer) / 2, (from + to) / 2], size, Math.min(radius, size[0] / 2, size[1] / 2));
}

/** A hollow that is lined with foil, over an exhaust or a silencer. Down the centre line, it is the tunnel. */
export function heatShield(halfWidth: number, span: Span, rise: number): Pressing {
  return { plan: planBetween([0, halfWidth], span, 0.08), rise, wall: 0.6 * rise, surface: FOIL };
}

/** A box section under the floor. */
export function rail(x: number, span: Span): Pressing {
  return { plan: planBetween([x - 0.045, x + 0.045], span), rise: -0.02, wall: 0.022 };
}

/** A row of `count` stiffening grooves, which run across the car between two x. */
export function swages(across: Point, [from, to]: Span, count: number): Pressing {
  const pitch = (to - from) / count;
  const grooves = times(count, (index) =>
    planBetween(across, [from + (index + 0.3) * pitch, from + (index + 0.7) * pitch]),
  );
  const plan: Outline = (x, z) =>
    grooves[Math.min(Math.max(Math.floor((z - from) / pitch), 0), count - 1)]?.(x, z) ?? 1;
  return { plan, rise: 0.012, wall: 0.024 };
}

/** A plastic panel under the floor. `trayScrews` holds it up. */
export function undertray(across: Point, span: Span): Pressing {
  return { plan: planBetween(across, span, 0.07), rise: -TRAY_DROP, wall: 0.014, surface: TRAY };
}

/** How far the pressings move the floor up at a point. */
function reliefOf(pressings: Pressing[]): (x: number, z: number) => number {
  return (x, z) => pressings.reduce((sum, { plan, rise, wall }) => sum + rise * ease(-plan(x, z), 0, wall), 0);
}

/** The floor pan. It has the same border as the flat floor, as long as the pressings keep clear of that. */
export function pressedFloor({ field, region, heightAt, span }: Floor, pressings: Pressing[]): Model {
  const relief = reliefOf(pressings);
  const heights = span.map(heightAt);
  const top = Math.max(...heights) + Math.max(0.04, ...pressings.map(({ rise }) => rise + 0.02));
  const skin = meshSkin(
    { field: (x, y, z) => FLATTEN * field(x, y - relief(x, z), z) },
    [
      [0, Math.min(...heights, heightAt(0)) - 0.05, Math.min(...span)],
      [1, top, Math.max(...span)],
    ],
    CELL,
  );
  let rest = within(skin, (x, y, z) => region(x, y - relief(x, z), z));
  const covered = pressings.filter(({ surface }) => surface);
  const covers = covered.map(({ plan }): Skin => {
    const [inside, beyond] = split(rest, (x, _, z) => plan(x, z));
    rest = beyond;
    return inside;
  });
  const patches = simplifyTogether([...covers, rest], DETAIL);
  const hem = edging(patches.flat(), [
    [0, 0],
    [0.002, -0.012],
  ]);
  return [
    ...patches.map((patch, index) => patchPiece(patch, covered[index]?.surface ?? UNDERCOAT)),
    patchPiece(hem, UNDERCOAT),
  ];
}

/** A hexagonal head that hangs from a point. */
function hangingBolt([x, y, z]: Vector, radius = 0.009) {
  return piece(cylinder([x, y + 0.002, z], [x, y - 0.6 * radius, z], radius, { sides: 6 }), ZINC);
}

/** A row of screws along an undertray. */
export function trayScrews({ heightAt }: Floor, x: number, [from, to]: Span): Model {
  const count = Math.ceil(Math.abs(to - from) / 0.3) + 1;
  return times(count, (index) => {
    const z = from + ((to - from) * index) / (count - 1);
    return hangingBolt([x, heightAt(z) - TRAY_DROP, z], 0.008);
  });
}

/** A bolted bar across the mouth of the tunnel, `drop` below the floor. */
export function tunnelBrace({ heightAt }: Floor, halfWidth: number, z: number, drop = 0.006): Model {
  const y = heightAt(z) - drop;
  const bar = roundedBox([2 * halfWidth + 0.1, 0.008, 0.05], 0.003, [0, y, z], 1);
  return [piece(bar, ZINC), ...bothSides([hangingBolt([halfWidth + 0.025, y - 0.004, z])])];
}

/** A rubber pad under the sill, for a jack. */
export function jackPad({ heightAt }: Floor, x: number, z: number): Model {
  return [piece(roundedBox([0.05, 0.03, 0.09], 0.008, [x, heightAt(z) - 0.002, z], 1), TRAY)];
}

/** The brake and fuel pipes, side by side along the floor. */
export function pipeRun({ heightAt }: Floor, x: number, [from, to]: Span): Model {
  const pipe = (offset: number) =>
    times(7, (step): Vector => {
      const z = from + ((to - from) * step) / 6;
      return [x + offset, heightAt(z) + (step % 6 === 0 ? 0.02 : -0.006), z];
    });
  return [0, 0.013].map((offset) => piece(tube(pipe(offset), 0.004, { sides: 5, segments: 12, caps: false }), ZINC));
}

/** A cradle that carries an axle's arms, with a bolted bush at each corner. `y` is the height of its lower face. */
export function subframe(halfWidth: number, y: number, [from, to]: Span): Model {
  const [height, width] = [0.055, 0.07];
  const box = (size: Vector, x: number, z: number) => piece(roundedBox(size, 0.014, [x, y + height / 2, z], 1), PRIMED);
  const bush = (z: number) => [
    piece(cylinder([halfWidth, y - 0.004, z], [halfWidth, y + 0.09, z], 0.048, { bevel: 0.008 }), PRIMED),
    hangingBolt([halfWidth, y - 0.004, z], 0.016),
  ];
  const side = box([width, height, Math.abs(to - from) - 0.08], halfWidth, (from + to) / 2);
  const crossMembers = [from, to].map((z) => box([2 * halfWidth - 0.08, height, width], 0, z));
  return [...crossMembers, ...bothSides([side, ...bush(from), ...bush(to)])];
}

/** One lobe of a saddle tank, in two straps. */
export function fuelTank(size: Vector, centre: Vector): Model {
  const [[width, height, length], [x, y, z]] = [size, centre];
  const strap = (offset: number) =>
    piece(roundedBox([0.028, height + 0.004, length + 0.004], 0.05, [x + offset * width, y, z]), ZINC);
  const seam = roundedBox([width + 0.014, 0.008, length + 0.014], 0.004, centre, 1);
  return [piece(roundedBox(size, 0.05, centre, 3), MOULDING), piece(seam, MOULDING), strap(-0.2), strap(0.2)];
}

/** A traction battery's ribbed case, which is bolted up into the floor. `y` is the height of its lower face. */
export function batteryCase(halfWidth: number, y: number, [from, to]: Span): Model {
  const [length, middle, height] = [Math.abs(to - from), (from + to) / 2, 0.06];
  const slab = (size: Vector, x: number, bottom: number) =>
    piece(roundedBox(size, 0.012, [x, bottom + size[1] / 2, middle], 1), FOIL);
  const ribs = times(4, (index) => slab([0.04, 0.012, length - 0.14], (halfWidth * (index + 0.5)) / 4.4, y - 0.005));
  const bolts = times(8, (index) =>
    hangingBolt([halfWidth + 0.018, y + 0.012, from + ((to - from) * (index + 0.5)) / 8]),
  );
  const flange = slab([0.06, 0.012, length - 0.04], halfWidth + 0.008, y + 0.012);
  return [slab([2 * halfWidth, height, length], 0, y), ...bothSides([flange, ...ribs, ...bolts])];
}
