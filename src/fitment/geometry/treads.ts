import type { TyreDesignName } from '../designs.ts';

/** A block or a slit, as a run of [station, middle, length]. The last two are shares of one pitch round the tyre. */
export type Run = [number, number, number][];

export interface Tread {
  name: string;
  /** How many times the pattern repeats round the tyre. */
  pitches: number;
  depthMm: number;
  /** Stations of the grooves that run round a ribbed tyre. */
  grooves?: number[];
  slits?: Run[];
  /** The raised blocks of the tread. When there are any, the casing lies at the bottom of the tread. */
  blocks?: Run[];
  /** How many hairline cuts cross each block in a close-up. */
  sipes: number;
  /** Colour of the markings on the sidewall. */
  marking: string;
  grip: number;
  /** The price of a tyre that is 250 mm wide, for an 18 in rim. */
  price: number;
}

/**
 * Returns a run and its copy on the inner half, offset by half a pitch. A directional pattern leans the same way on
 * both.
 */
function pair(run: Run, lean: 1 | -1): Run[] {
  return [
    run,
    run.map(([station, middle, length]): Run[number] => [-station, lean * middle + 0.5, length]).toReversed(),
  ];
}

export const MOULDED = '#55565a';

// prettier-ignore
export const TREADS = {
  Touring: {
    name: 'Touring', pitches: 60, sipes: 1, depthMm: 7, grip: 0.9, price: 150, marking: MOULDED,
    grooves: [-0.62, 0, 0.62],
    slits: [
      ...pair([[0.7, 0, 0.08], [1, 0.15, 0.12], [2, 0.25, 0.14], [3, 0.25, 0.1]], -1),
      ...pair([[0.06, 0, 0.06], [0.56, 0.6, 0.06]], -1),
    ],
  },
  Sport: {
    name: 'Sport', pitches: 54, sipes: 1, depthMm: 7, grip: 1.08, price: 240, marking: MOULDED,
    grooves: [-0.68, -0.24, 0.2, 0.62],
    slits: pair([[0.8, 0, 0.05], [1, 0.14, 0.12], [2, 0.26, 0.15], [3, 0.3, 0.08]], -1),
  },
  SemiSlick: {
    name: 'Semi-slick', pitches: 20, sipes: 0, depthMm: 5, grip: 1.28, price: 340, marking: '#e2b714',
    grooves: [-0.5, 0],
    slits: pair([[0.58, 0, 0.01], [0.8, 0.2, 0.07], [1, 0.31, 0.08], [2, 0.37, 0.07], [3, 0.39, 0.02]], 1),
  },
  Winter: {
    name: 'Winter', pitches: 40, sipes: 4, depthMm: 8, grip: 0.78, price: 175, marking: MOULDED,
    blocks: pair([[0.02, -0.9, 0.74], [0.5, 0, 0.76], [1, 0.4, 0.78], [2, 0.48, 0.78], [3, 0.5, 0.76]], 1),
  },
  Gravel: {
    name: 'Gravel', pitches: 44, sipes: 0, depthMm: 10, grip: 0.86, price: 230, marking: '#d9d9d4',
    blocks: [
      ...pair([[0.76, 0, 0.72], [1, 0, 0.72], [2, 0, 0.72], [3, 0, 0.7]], -1),
      ...pair([[0.4, 0.35, 0.72], [0.68, 0.55, 0.72]], -1),
      ...pair([[0.04, 0, 0.72], [0.32, 0.2, 0.72]], -1),
    ],
  },
  AllTerrain: {
    name: 'All-terrain', pitches: 36, sipes: 2, depthMm: 11, grip: 0.82, price: 215, marking: '#d9d9d4',
    blocks: [
      ...pair([[0.72, 0.1, 0.66], [1, 0, 0.76], [2, 0, 0.76], [3, 0, 0.72], [4, 0.14, 0.46]], -1),
      ...pair([[0.24, 0.32, 0.74], [0.65, 0.62, 0.74]], -1),
      [[-0.18, 0.02, 0.74], [0.18, 0.48, 0.74]],
    ],
  },
  MudTerrain: {
    name: 'Mud-terrain', pitches: 28, sipes: 1, depthMm: 18, grip: 0.72, price: 290, marking: '#d9d9d4',
    blocks: [
      ...pair([[0.62, 0.12, 0.44], [0.8, 0.02, 0.68], [1, 0, 0.68], [2, 0, 0.68], [3, 0, 0.66], [4, 0.06, 0.56], [4.7, 0.2, 0.26]], -1),
      ...pair([[0.02, 0.04, 0.4], [0.18, 0.2, 0.72], [0.36, 0.44, 0.68], [0.54, 0.5, 0.42]], -1),
    ],
  },
} satisfies Record<TyreDesignName, Tread>;
