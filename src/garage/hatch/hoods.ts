import { coarse, piece, type Model } from '../../modelling/model.ts';
import { bothSides, cylinder } from '../../modelling/shapes.ts';
import { within } from '../body/cut.ts';
import { ease, smoothMax } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { slats } from '../body/grille.ts';
import { hoodPin, washerJet } from '../body/hardware.ts';
import { hoodLining } from '../body/hood-lining.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { gasStrut, swanNeck, type Link } from '../body/lid-fittings.ts';
import { boxOutline, outline, type Outline } from '../body/outline.ts';
import { bead, lining } from '../body/panel.ts';
import { sunk } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { TOP } from '../body/region.ts';
import type { Skin } from '../body/skin.ts';
import { PIANO_BLACK, RUBBER, STRIPE } from '../body/surfaces.ts';
import { clearOf, scoop } from './add-on.ts';
import { BODY, sculpted } from './blueprint.ts';
import { ALUMINIUM, FACETED, INNER_PAINT, MESH } from './finishes.ts';
import { HOOD_HINGE } from './hinges.ts';
import { CENTRE_STRIPE, cutPanel, OUTLINES } from './seams.ts';

const PAD: Outline = (x, z) => smoothMax(OUTLINES.hood(x, z) + 0.1, z - 1.86 + 0.3 * x * x, 0.08);
export const HOOD_STRUT: Link = { onLid: [0.655, 0.876, 1.45], onBody: [0.675, 0.885, 1.15] };

function lid(skin: Skin, vents: Intake[] = [], face = skin): Model {
  const pad = within(skin, (x, _, z) => PAD(x, z));
  const plainLining = [
    ...lining(skin, 0.018, INNER_PAINT),
    ...lining({ ...pad, triangles: sunk(pad.triangles, 0.01) }, 0.016, RUBBER),
  ];
  const edge: Outline = (x, z) => Math.max(OUTLINES.hood(x, z), z - 2.03 + 0.36 * x * x);
  return [
    ...bothSides([
      ...piercedPanel(face, vents, { stripes: CENTRE_STRIPE, detail: FACETED }),
      ...coarse(plainLining),
      ...onSurface(washerJet(), probe(skin.field, TOP, 0.34, 1.17), [0, 0, -1]),
      ...gasStrut(HOOD_HINGE, HOOD_STRUT),
      ...swanNeck(HOOD_HINGE, [0.65, 0.925, 1.06], INNER_PAINT),
    ]),
    ...hoodLining(skin, { edge, pad: PAD, padZ: [1.24, 1.86], padX: 0.6, surface: INNER_PAINT }),
  ];
}

const LOUVRES: Intake = {
  view: TOP,
  opening: outline([0.275, 1.36, 0.02], [0.425, 1.3, 0.02], [0.375, 1.68, 0.02], [0.27, 1.74, 0.02]),
  depth: 0.012,
  bars: [
    {
      pattern: slats(
        [
          [0.25, 1.35],
          [0.45, 1.78],
        ],
        0.052,
        -0.45,
      ),
      setBack: -0.006,
      bar: [0.036, 0.016],
      surface: MESH,
    },
  ],
  frame: { section: bead(-0.004, 0.011, 0.004), surface: PIANO_BLACK },
};

function pins(): Model {
  const plate = piece(cylinder([0, 0, -0.002], [0, 0, 0.003], 0.024, { sides: 10 }), ALUMINIUM);
  return bothSides(onSurface([...coarse(plate), ...hoodPin(ALUMINIUM)], probe(BODY.field, TOP, 0.56, 1.8), [0, 0, -1]));
}

export function roadHood(): Model {
  return lid(cutPanel('hood'));
}

export function louvredHood(): Model {
  return [...lid(cutPanel('hood'), [LOUVRES]), ...pins()];
}

export function scoopHood(): Model {
  const [shell, filled] = scoop({ mouthZ: 1.64, length: 0.46, halfWidth: 0.19, height: 0.062 }, STRIPE);
  const skin = cutPanel('hood');
  return [...lid(skin, [], clearOf(skin, [filled])), ...bothSides(shell), ...pins()];
}

/** A hood with a trough where an engine would be. Air from the radiator enters it through a slot behind the nose. */
export function lowHood(): Model {
  const trough = (x: number, z: number) => -0.078 * ease(x, 0.47, 0.24) * ease(z, 1.1, 1.6) * ease(z, 1.84, 1.68);
  const outlet: Intake = {
    view: TOP,
    opening: boxOutline([0, 1.755], [0.58, 0.09], 0.035),
    depth: 0.012,
    bars: [
      {
        pattern: slats(
          [
            [0, 1.725],
            [0.3, 1.79],
          ],
          0.03,
        ),
        setBack: 0,
        bar: [0.018, 0.01],
        surface: MESH,
      },
    ],
  };
  return lid(cutPanel('hood', sculpted({ hood: trough })), [outlet]);
}
