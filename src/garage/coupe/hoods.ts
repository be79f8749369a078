import { coarse, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, type Point } from '../../modelling/shapes.ts';
import { split, within } from '../body/cut.ts';
import { ease, ledge } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { honeycomb, slats } from '../body/grille.ts';
import { hoodPin } from '../body/hardware.ts';
import { hoodLining } from '../body/hood-lining.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { gasStrut, type Link } from '../body/lid-fittings.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { bead, lining, panel, surround } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { seenFrom, TOP } from '../body/region.ts';
import type { Skin } from '../body/skin.ts';
import { PAINT, PIANO_BLACK, RUBBER } from '../body/surfaces.ts';
import { sculpted } from './blueprint.ts';
import { cutPanel, HOOD, STRIPES } from './seams.ts';
import { HOOD_HINGE } from './slots.ts';
import { DARK_MESH } from './trim.ts';

const INNER_FRAME: Surface = { ...PAINT, colour: '#9a9a9a' };

const PAD = outline([-0.3, 0.9, 0], [0.54, 0.87, 0.08], [0.56, 1.3], [0.48, 1.9], [0.3, 2.02], [-0.3, 2.02, 0]);
const STRUT: Link = { onLid: [0.61, 0.895, 1.08], onBody: [0.635, 0.875, 1.2] };
const PIN: Point = [0.44, 2.02];

/** The painted inner frame, the felt pad inside it, and the struts that hold the hood open. */
function underside(skin: Skin): Model {
  const pad = within(skin, (x, _, z) => HOOD(x, z) + 0.09);
  return [
    ...coarse(bothSides([...lining(skin, 0.018, INNER_FRAME), ...lining(pad, 0.026, RUBBER)])),
    ...hoodLining(skin, { edge: HOOD, pad: PAD, padZ: [0.9, 2.02], padX: 0.5, surface: INNER_FRAME }),
    ...bothSides(gasStrut(HOOD_HINGE, STRUT)),
  ];
}

function pins({ field }: Skin): Model {
  return bothSides(onSurface(hoodPin(), probe(field, TOP, ...PIN), [0, 0, -1]));
}

function hood(skin: Skin, intakes: Intake[] = []): Model {
  return [...bothSides(piercedPanel(skin, intakes, { stripes: STRIPES })), ...underside(skin)];
}

export function standardHood(): Model {
  return hood(cutPanel('hood'));
}

export function ventedHood(): Model {
  const louvres: Intake = {
    view: TOP,
    opening: outline([0.225, 1.3, 0.02], [0.35, 1.22, 0.02], [0.3, 1.76, 0.02], [0.215, 1.82, 0.02]),
    depth: 0.012,
    bars: [
      {
        pattern: slats(
          [
            [0.2, 1.25],
            [0.37, 1.85],
          ],
          0.045,
          -0.4,
        ),
        setBack: -0.005,
        bar: [0.03, 0.014],
        surface: DARK_MESH,
      },
    ],
    frame: { section: bead(-0.004, 0.01, 0.003), surface: PIANO_BLACK },
  };
  const gills: Intake = {
    ...louvres,
    opening: outline([0.48, 0.98, 0.015], [0.58, 0.92, 0.015], [0.56, 1.28, 0.015], [0.47, 1.4, 0.015]),
    bars: [
      {
        pattern: honeycomb(
          [
            [0.45, 0.9],
            [0.6, 1.42],
          ],
          0.028,
          0.036,
        ),
        setBack: 0.002,
        bar: [0.007, 0.006],
        surface: DARK_MESH,
      },
    ],
  };
  const skin = cutPanel('hood');
  return [...hood(skin, [louvres, gills]), ...pins(skin)];
}

export function bulgeHood(): Model {
  const dome = (x: number, z: number) => 0.37 - 0.05 * (z - 1) - x;
  const height = (z: number) => (0.035 + 0.045 * ease(z, 0.8, 1.7)) * ease(z, 0.8, 1.05) * ease(z, 1.86, 1.68);
  const body = sculpted({
    deck: (x, z) => height(z) * ledge(dome(x, z), 0.16),
    creases: [{ line: (x, _, z) => dome(x, z), where: (_x, _y, z) => Math.max(0.85 - z, z - 1.85) }],
  });
  const scoop: Intake = {
    view: TOP,
    opening: boxOutline([0, 1.775], [0.48, 0.06], 0.025),
    depth: 0.012,
    bars: [
      {
        pattern: honeycomb(
          [
            [0, 1.73],
            [0.26, 1.82],
          ],
          0.03,
          0.02,
        ),
        setBack: 0.003,
        bar: [0.006, 0.005],
        surface: DARK_MESH,
      },
    ],
  };
  return hood(cutPanel('hood', body), [scoop]);
}

export function cutOutHood(): Model {
  const opening = boxOutline([0, 1.28], [0.46, 0.66], 0.07);
  const body = sculpted({ deck: (x, z) => 0.018 * ease(opening(x, z), 0.12, -0.03) });
  const [hole, skin] = split(cutPanel('hood', body), seenFrom(TOP, opening, 0));
  const edgeTrim = surround(hole, [[-0.004, -0.03], ...bead(-0.004, 0.012, 0.005).slice(1)], RUBBER);
  return [...bothSides([...panel(skin, { stripes: STRIPES }), ...edgeTrim]), ...underside(skin), ...pins(skin)];
}
