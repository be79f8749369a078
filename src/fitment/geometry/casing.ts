import { MathUtils } from 'three';
import type { Point } from '../../modelling/shapes.ts';

export interface TyreSize {
  widthMm: number;
  aspect: number;
  rimIn: number;
}

/**
 * The numbered positions across half a tyre, which tread patterns refer to. They are negative on the inner half, and a
 * fraction lies between two of them.
 */
export const STATION = { crown: 0, edge: 1, shoulder: 2, buttress: 3, flank: 4, widest: 5, rib: 6, bead: 7 };

/** How much of the tread's depth is cut away at each station. */
const DEPTH_SHARES = [1, 1, 0.9, 0.6, 0.35, 0, 0, 0];

/** The bead is modelled for the narrowest approved rim. On a wider rim, the shelf behind the lip covers the gap. */
function narrowestRimIn({ widthMm, aspect }: TyreSize): number {
  const factor = aspect >= 70 ? 0.65 : aspect >= 50 ? 0.7 : aspect >= 45 ? 0.8 : 0.85;
  return Math.round((2 * widthMm * factor) / 25.4) / 2;
}

/** Returns [radius, x] in mm at each station of the outer half. */
function halfSection(size: TyreSize): Point[] {
  const seat = size.rimIn * 12.7;
  const height = (size.widthMm * size.aspect) / 100;
  const [outer, half] = [seat + height, size.widthMm / 2];
  const bead = Math.min(narrowestRimIn(size) * 12.7 + 8, half - 3);
  const flange = seat + 16;
  const wall = (share: number) => MathUtils.lerp(flange, outer, share);
  const tuck = height * 0.07;
  return [
    [outer, 0],
    [outer - 2.5, half - tuck - 22],
    [outer - 6.5, half - tuck - 7],
    [outer - 11 - height * 0.05, half - tuck * 0.8],
    [wall(0.64), half - tuck * 0.22],
    [wall(0.36), half],
    [wall(0.1), MathUtils.lerp(bead, half, 0.72)],
    [flange - 2, bead - 1],
  ];
}

/** Gives [radius, x] in mm at a station, `depthMm` below the top of the tread. */
export type Casing = (station: number, depthMm?: number) => Point;

export function casingOf(size: TyreSize): Casing {
  const section = halfSection(size);
  const sunk = (index: number, depthMm: number): Point => {
    const [radius, x] = section[index] ?? [0, 0];
    const depth = depthMm * (DEPTH_SHARES[index] ?? 0);
    const lean = (Math.PI / 2) * MathUtils.clamp((index - STATION.edge) / 2.6, 0, 1);
    return [radius - depth * Math.cos(lean), x - depth * Math.sin(lean)];
  };
  return (station, depthMm = 0) => {
    const index = Math.min(Math.floor(Math.abs(station)), STATION.rib);
    const share = Math.abs(station) - index;
    const [from, to] = [sunk(index, depthMm), sunk(index + 1, depthMm)];
    const crowned = index === STATION.crown ? share ** 2 : share;
    return [MathUtils.lerp(from[0], to[0], crowned), Math.sign(station) * MathUtils.lerp(from[1], to[1], share)];
  };
}
