import { lampHousing, lightGuide } from '../body/lamp.ts';
import type { Corner } from '../body/outline.ts';
import { REAR, SIDE } from '../body/region.ts';
import { RED_LAMP } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, times } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { arc } from './headlights.ts';
import { cutPanel } from './seams.ts';

const REVERSING: Surface = { material: 'gloss', colour: '#d2d5d9' };

function glow(path: Corner[], radius: number, surface = RED_LAMP, view = REAR): Model {
  return lightGuide(BODY.field, view, { path, radius, depth: -radius, surface });
}

function cluster(colour: string, insides: Model[]): Model {
  const marker = glow(
    [
      [-1.78, 0.922],
      [-1.68, 0.926],
    ],
    0.006,
    RED_LAMP,
    SIDE,
  );
  return bothSides([
    ...lampHousing(cutPanel('taillamp'), REAR, 0.03, { material: 'gloss', colour }),
    ...marker,
    ...insides.flat(),
  ]);
}

export function haloTaillights(): Model {
  const rings = [0.578, 0.702].flatMap((x) => [
    glow(arc([x, 0.884], 0.047, 125, 415), 0.008),
    glow(
      [
        [x - 0.018, 0.884],
        [x + 0.018, 0.884],
      ],
      0.006,
      REVERSING,
    ),
  ]);
  return cluster('#2a0507', rings);
}

export function pixelTaillights(): Model {
  return cluster(
    '#121316',
    times(12, (index) => {
      const [x, y] = [0.528 + 0.062 * (index % 4), 0.842 + 0.039 * Math.floor(index / 4)];
      return glow(
        [
          [x, y],
          [x + 0.042, y],
        ],
        0.01,
        index < 2 ? REVERSING : RED_LAMP,
      );
    }),
  );
}

export function arrowTaillights(): Model {
  const chevrons = times(3, (index) => {
    const x = 0.535 + 0.075 * index;
    return glow(
      [
        [x, 0.93],
        [x + 0.07, 0.882, 0.008],
        [x, 0.834],
      ],
      0.008,
    );
  });
  return cluster('#70070b', chevrons);
}
