/** A wheel's centre cap, nuts and valve, in mm. */
import { type Model, type Piece, piece, type Surface } from '../../modelling/model.ts';
import { cylinder, lathe, lift, move, type Point, rotate } from '../../modelling/shapes.ts';
import type { WheelShape } from '../recipe.ts';
import { LUG_POCKET_DEPTH_MM, type Lugs } from './face.ts';
import type { Layout } from './layout.ts';
import type { Design } from './wheel-designs.ts';

export const PAINTED: Surface = { material: 'wheel' };
export const SHADED: Surface = { material: 'wheel', colour: '#4b4d52' };
export const POLISHED: Surface = { material: 'chrome', colour: '#e6e8ec' };
const BLACK: Surface = { material: 'chrome', colour: '#17181b' };
export const LUG_POCKET_RADIUS_MM = 13;
const VALVE = { length: 20, radius: 4 };

export function ring(profile: Point[], surface: Surface, segments: number): Piece {
  return piece(lathe(profile, { segments, crease: 50 }), surface);
}

export function centre(design: Design, layout: Layout, size: WheelShape, isFine: boolean): Model {
  const radius = Math.min(size.boreMm / 2, size.boltCircleMm / 2 - LUG_POCKET_RADIUS_MM - 8);
  const base = layout.front(radius) - 1;
  const height = design.trim === 'hubcap' || size.boltCount > 5 ? 20 : 5;
  const top = Math.max(Math.min(base + height, layout.outerLip - 2), base + 3);
  const segments = isFine ? 48 : 24;
  const pad: Point[] = [
    [0, 8],
    [size.boreMm / 2, 8],
    [size.boreMm / 2, 0],
    [layout.hubRadius - 4, 0],
    [layout.hubRadius, layout.back(layout.hubRadius) + 1],
  ];
  const bezel: Point[] = [
    [radius, base],
    [radius - 1, top - 1.5],
    [radius - 2.5, top],
    [radius - 5, top],
  ];
  const dome: Point[] = [
    [radius - 5, top],
    [radius / 2, top + 1],
    [0, top + 1.4],
  ];
  const emblem: Point[] = [
    [radius * 0.5, top + 0.8],
    [radius * 0.42, top + 2],
    [radius * 0.3, top + 1],
  ];
  return [
    ring(pad, SHADED, 20),
    ring(bezel, POLISHED, segments),
    ring(dome, design.trim === 'hubcap' ? POLISHED : BLACK, segments),
    ring(emblem, POLISHED, 6),
  ];
}

/** A capped nut on a round collar, whose crown is at x = 0. */
function cappedNut(radius: number): Model {
  const crown: Point[] = [
    [radius * 0.78, -2.6],
    [radius * 0.66, -1.1],
    [radius * 0.36, -0.25],
    [0, 0],
  ];
  const collar: Point[] = [
    [radius + 1.4, -LUG_POCKET_DEPTH_MM],
    [radius + 1.4, -10],
    [radius - 1.5, -9],
  ];
  const flats = cylinder([-10, 0, 0], [-2.4, 0, 0], radius, { sides: 6, bevel: 0.8 });
  return [piece(flats, POLISHED), ring(crown, POLISHED, 14), ring(collar, { ...POLISHED, colour: '#8d9096' }, 14)];
}

export function lugNuts(layout: Layout, { centres, pocketRadius }: Lugs, isFine: boolean): Model {
  const radius = pocketRadius - 3.5;
  const plain = cylinder([-LUG_POCKET_DEPTH_MM, 0, 0], [0, 0, 0], radius, { sides: 6, bevel: 1.8 });
  const nut = isFine ? cappedNut(radius) : [piece(plain, POLISHED)];
  // No two nuts come to rest at the same angle.
  return centres.flatMap((lug, index) =>
    move(rotate(nut, [index * 23, 0, 0]), lift(lug, layout.front(Math.hypot(...lug)) - 2, 'x')),
  );
}

export function valve(design: Design, layout: Layout, isFine: boolean): Model {
  const radius = layout.faceRadius - 8;
  const tip = layout.front(radius) + (design.spokes ? 0 : 12);
  const foot = Math.max(tip - VALVE.length, layout.spokeClearance + VALVE.radius);
  const length = (from: number, to: number, thickness: number, sides: number, surface: Surface) => {
    const at = (share: number) => lift([0, radius - VALVE.length * share], foot + (tip - foot) * share, 'x');
    return piece(cylinder(at(from), at(to), VALVE.radius * thickness, { sides, bevel: 0.7 }), surface);
  };
  const stem = isFine
    ? [length(0, 0.34, 1.15, 6, POLISHED), length(0.3, 0.7, 0.7, 12, POLISHED), length(0.62, 1, 1.05, 12, BLACK)]
    : [length(0, 1, 1, 8, BLACK)];
  return rotate(stem, [(360 * (Math.floor(design.repeats / 2) + 0.5)) / design.repeats, 0, 0]);
}
