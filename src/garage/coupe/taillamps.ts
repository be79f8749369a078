import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, circle, times, type Point } from '../../modelling/shapes.ts';
import { bezel, lampHousing, lightGuide, prisms, reflector } from '../body/lamp.ts';
import { polygon, type Corner } from '../body/outline.ts';
import { REAR } from '../body/region.ts';
import { RED_LAMP } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { cutPanel } from './seams.ts';
import { RUBY } from './trim.ts';

const SMOKED: Surface = { material: 'gloss', colour: '#141518' };
const DEEP_RED: Surface = { material: 'gloss', colour: '#3c0306' };
const CLEAR_OPTICS: Surface = { material: 'chrome', colour: '#d5d8dc' };
const BEZEL_DEPTH = 0.018;

/** The innermost `reversing` of the openings have a clear reflector, and the others a red one with a lit bulb. */
function taillamps(surface: Surface, openings: Point[][], reversing: number, ...insides: Model[]): Model {
  const skin = cutPanel('taillamp');
  return bothSides([
    ...lampHousing(skin, REAR, 0.06, surface),
    ...bezel(skin, REAR, { depth: BEZEL_DEPTH, openings, surface }),
    ...openings.flatMap((mouth, index) =>
      reflector(BODY.field, REAR, {
        mouth,
        depth: BEZEL_DEPTH,
        bowl: 0.02,
        ...(index < reversing ? { surface: CLEAR_OPTICS } : { surface: RUBY, bulb: RED_LAMP }),
      }),
    ),
    ...insides.flat(),
  ]);
}

function guide(path: Corner[], radius: number): Model {
  return lightGuide(BODY.field, REAR, { path, radius, depth: 0.002, surface: RED_LAMP, seat: RUBY });
}

function optics(from: Point, to: Point, width: number, surface: Surface): Model {
  return prisms(BODY.field, REAR, { path: [from, to], width: [width, width], depth: 0.008, pitch: 0.008, surface });
}

export function lightBarTaillamps(): Model {
  const chambers = times(6, (index) => {
    const [x, y] = [0.435 + 0.06 * index, 0.8655 - 0.0012 * index];
    const [width, rise, lean] = [0.052, 0.016, 0.007];
    return polygon(
      [x - lean, y - rise, 0.005],
      [x + width - lean, y - rise - 0.001, 0.005],
      [x + width + lean, y + rise - 0.001, 0.005],
      [x + lean, y + rise, 0.005],
    );
  });
  return taillamps(
    DEEP_RED,
    chambers,
    2,
    guide(
      [
        [0, 0.896],
        [0.5, 0.898],
        [0.862, 0.884],
      ],
      0.0055,
    ),
    guide(
      [
        [0.345, 0.874],
        [0.41, 0.836, 0.03],
        [0.79, 0.827, 0.04],
        [0.842, 0.866],
      ],
      0.005,
    ),

    optics([0, 0.882], [0.31, 0.882], 0.007, RUBY),
  );
}

export function bladeTaillamps(): Model {
  const starts = times(4, (blade) => 0.42 + blade * 0.1);
  const blades = starts.map((x) =>
    guide(
      [
        [x, 0.836],
        [x + 0.035, 0.836, 0.01],
        [x + 0.075, 0.89, 0.01],
        [x + 0.11, 0.888],
      ],
      0.0062,
    ),
  );
  const chambers = starts.map((x) =>
    polygon([x - 0.026, 0.85, 0.004], [x + 0.03, 0.85, 0.004], [x + 0.05, 0.877, 0.004], [x - 0.006, 0.877, 0.004]),
  );
  return taillamps(SMOKED, chambers, 0, optics([0, 0.892], [0.32, 0.892], 0.011, CLEAR_OPTICS), ...blades);
}

export function roundTaillamps(): Model {
  const centres = [0.47, 0.58, 0.69].map((x): Point => [x, 0.863]);
  return taillamps(
    SMOKED,
    centres.map((at) => circle(0.039, 18, at)),
    0,
    optics([0, 0.892], [0.39, 0.892], 0.022, RUBY),
    optics([0.745, 0.878], [0.845, 0.876], 0.016, CLEAR_OPTICS),
    optics([0.745, 0.85], [0.815, 0.85], 0.022, RUBY),
    ...centres.map((at) => ring(at, 0.04)),
  );
}

function ring(centre: Point, radius: number): Model {
  const points = circle(radius, 6, centre);
  const [first = centre, last = centre] = [points[0], points.at(-1)];
  const start: Point = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
  return guide([start, ...points, start], 0.0045);
}
