import { grille, slats, uprights } from '../body/grille.ts';
import { lampHousing, lightGuide, projector } from '../body/lamp.ts';
import type { Corner } from '../body/outline.ts';
import { FRONT, REAR } from '../body/region.ts';
import { AMBER_LAMP, CHROME, RED_LAMP, WHITE_LAMP } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, times } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { HEADLAMP, cutPanel, TAILLAMP } from './seams.ts';

const BLACK_HOUSING: Surface = { material: 'gloss', colour: '#1a1c20' };
const RED_HOUSING: Surface = { material: 'gloss', colour: '#5c0508' };
const PROJECTOR_GLASS: Surface = { material: 'chrome', colour: '#9db8dc' };

/** Light guides stick out of the lens by this fraction of their radius, because its tint would turn them grey. */
const PROUD = 1;

function headlamps(housing: Surface, ...insides: Model[]): Model {
  return bothSides([...lampHousing(cutPanel('headlamp'), FRONT, 0.085, housing), ...insides.flat()]);
}

function frontGuide(path: Corner[], radius = 0.006, surface = WHITE_LAMP): Model {
  return lightGuide(BODY.field, FRONT, { path, radius, depth: -PROUD * radius, surface });
}

function beam(x: number, y: number, radius: number, ring = CHROME, glass = WHITE_LAMP): Model {
  return projector(BODY.field, FRONT, { at: [x, y], radius, depth: 1.35 * radius, ring, glass });
}

export function projectorHeadlamps(): Model {
  return headlamps(
    BLACK_HOUSING,
    frontGuide([
      [0.455, 0.58],
      [0.62, 0.579],
      [0.782, 0.617, 0.03],
      [0.827, 0.706],
    ]),
    frontGuide(
      [
        [0.72, 0.684],
        [0.76, 0.695],
        [0.8, 0.706],
      ],
      0.0025,
      AMBER_LAMP,
    ),
    beam(0.585, 0.612, 0.02),
    beam(0.652, 0.626, 0.024),
    beam(0.725, 0.644, 0.027),
  );
}

export function matrixHeadlamps(): Model {
  const cells = times(5, (cell) => beam(0.565 + cell * 0.047, 0.597 + cell * 0.0075 + cell * cell * 0.001, 0.016));
  return headlamps(
    BLACK_HOUSING,
    frontGuide(
      [
        [0.455, 0.582],
        [0.53, 0.617, 0.04],
        [0.69, 0.673],
        [0.822, 0.71],
      ],
      0.0055,
    ),
    frontGuide(
      [
        [0.7, 0.656],
        [0.76, 0.672],
        [0.808, 0.684],
      ],
      0.003,
    ),
    ...cells,
  );
}

export function haloHeadlamps(): Model {
  const ribs = {
    pattern: slats(
      [
        [0.44, 0.585],
        [0.85, 0.72],
      ],
      0.016,
    ),
    setBack: 0.08,
    surface: CHROME,
  };
  return headlamps(
    BLACK_HOUSING,
    grille(BODY.field, FRONT, { ...ribs, opening: HEADLAMP, bar: [0.012, 0.008] }),
    frontGuide(
      [
        [0.465, 0.583],
        [0.52, 0.586],
        [0.57, 0.592],
      ],
      0.006,
      AMBER_LAMP,
    ),
    beam(0.635, 0.62, 0.033, WHITE_LAMP, PROJECTOR_GLASS),
    beam(0.725, 0.645, 0.036, WHITE_LAMP, PROJECTOR_GLASS),
  );
}

function taillamps(housing: Surface, ...insides: Model[]): Model {
  return bothSides([...lampHousing(cutPanel('taillamp'), REAR, 0.04, housing), ...insides.flat()]);
}

function rearGuide(path: Corner[], radius = 0.006, surface = RED_LAMP): Model {
  return lightGuide(BODY.field, REAR, { path, radius, depth: -PROUD * radius, surface });
}

const REVERSING_LAMP: Surface = { material: 'gloss', colour: '#c9ccd0' };

export function lightBarTaillamps(): Model {
  return taillamps(
    RED_HOUSING,
    rearGuide(
      [
        [0, 0.893],
        [0.5, 0.895],
        [0.858, 0.882],
      ],
      0.007,
    ),
    rearGuide([
      [0.36, 0.868],
      [0.42, 0.838, 0.03],
      [0.79, 0.83, 0.04],
      [0.84, 0.864],
    ]),
    rearGuide(
      [
        [0.47, 0.865],
        [0.7, 0.862],
      ],
      0.004,
      REVERSING_LAMP,
    ),
  );
}

export function bladeTaillamps(): Model {
  const blades = times(4, (blade) => {
    const x = 0.42 + blade * 0.1;
    return rearGuide(
      [
        [x, 0.836],
        [x + 0.035, 0.836, 0.01],
        [x + 0.075, 0.89, 0.01],
        [x + 0.11, 0.888],
      ],
      0.007,
    );
  });
  return taillamps(
    BLACK_HOUSING,
    rearGuide(
      [
        [0, 0.892],
        [0.3, 0.892],
      ],
      0.004,
      REVERSING_LAMP,
    ),
    ...blades,
  );
}

export function roundTaillamps(): Model {
  const ribs = {
    pattern: uprights(
      [
        [0.01, 0.8],
        [0.86, 0.92],
      ],
      0.02,
    ),
    setBack: 0.025,
    surface: RED_HOUSING,
  };
  const rings = [0.47, 0.58, 0.69].map((x) =>
    projector(BODY.field, REAR, { at: [x, 0.863], radius: 0.037, depth: 0.014, ring: RED_LAMP, glass: RED_LAMP }),
  );
  return taillamps(
    BLACK_HOUSING,
    grille(BODY.field, REAR, { ...ribs, opening: TAILLAMP, bar: [0.014, 0.01] }),
    ...rings,
  );
}
