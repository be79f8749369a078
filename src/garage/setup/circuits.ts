import type { CatalogJson } from '../../catalog/schema.ts';

/** Each corner is metres east, metres north and its radius. Both circuits run clockwise from a straight on the south side. */
// prettier-ignore
export const CIRCUITS: NonNullable<CatalogJson['circuits']> = [
  {
    id: 'tight',
    name: 'Quarry Park',
    easeM: 28,
    roughness: 1.25,
    corners: [
      [-10, 0, 26], [-25, 70, 30], // The first hairpin
      [95, 125, 45], [70, 215, 55], [5, 275, 28], [50, 345, 40], // The climb
      [190, 330, 60], [235, 285, 45], [300, 320, 50], // The esses
      [520, 365, 22], [535, 315, 22], // The far hairpin
      [345, 215, 70], [255, 165, 24], [285, 105, 24], // The infield loop
      [440, 150, 55], [560, 120, 48], [540, 0, 50], // The last curve
    ],
  },
  {
    id: 'fast',
    name: 'Longmoor Ring',
    easeM: 60,
    roughness: 0.8,
    corners: [
      [0, 0, 95], [-90, 230, 150], // The first curve
      [130, 420, 170], [130, 640, 130], [330, 790, 140], // The sweepers
      [540, 700, 150], [680, 790, 130], [840, 720, 160], // The esses
      [1660, 900, 36], [1690, 800, 36], // The hairpin after the back straight
      [1180, 540, 260], [900, 480, 70], [900, 300, 85], // The bowl
      [1230, 310, 200], [1420, 210, 100], [1340, 0, 115], // The last curve
    ],
  },
];
