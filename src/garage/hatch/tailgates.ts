import { split, within, without } from '../body/cut.ts';
import { numberPlate, onSurface } from '../body/fittings.ts';
import { lightGuide } from '../body/lamp.ts';
import { outline } from '../body/outline.ts';
import { glazing, lining, panel, SHUT_MARGIN } from '../body/panel.ts';
import { drape, probe } from '../body/probe.ts';
import { REAR, seenFrom } from '../body/region.ts';
import { ACCENT, CARBON, PIANO_BLACK, RUBBER } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, loft, move, rotate, times, tube } from '../../modelling/shapes.ts';
import type { Vector } from '../../catalog/schema.ts';
import { BODY } from './blueprint.ts';
import { ALUMINIUM, CLOTH, FACETED, withTrimAsPaint, MOULDED } from './finishes.ts';
import { cutPanel, OUTLINES, CLEAR } from './seams.ts';

const PLATE_Y = 0.728;
/** The black band that joins the two taillights. */
const BAND = outline(
  [-0.3, 0.872, 0],
  [0.37, 0.872, 0.03],
  [0.44, 0.812, 0.03],
  [0.7, 0.812, 0],
  [0.7, 0.95, 0],
  [-0.3, 0.95, 0],
);

function tailgate(inside: Surface): Model {
  const skin = cutPanel('tailgate');
  const window = seenFrom(REAR, OUTLINES.backlight, 1.4);
  const [header, lower] = split(without(skin, [window], SHUT_MARGIN), (_, y) => 1.27 - y);
  const [band, painted] = split(lower, (x, y) => BAND(x, y));
  const plateZ = probe(BODY.field, REAR, 0, PLATE_Y).position.z - 0.016;
  return [
    ...bothSides([
      ...panel(painted, { detail: FACETED }),
      ...[header, band].flatMap((black) => panel(black, { surface: PIANO_BLACK, detail: MOULDED })),
      ...glazing(within(skin, window), CLEAR.backlight),
      ...lining(without(skin, [CLEAR.backlight]), 0.018, inside),
    ]),
    ...move(rotate(numberPlate(0.03), [0, 180, 0]), [0, PLATE_Y, plateZ]),
  ];
}

export function roadTailgate(): Model {
  const hub = cylinder([0, 0, -0.005], [0, 0, 0.024], 0.018, { bevel: 0.005 });
  const arm = drape(
    BODY.field,
    REAR,
    [
      [0, 1.062],
      [-0.36, 1.085],
    ],
    0.1,
  ).map(({ position, normal }) => position.addScaledVector(normal, 0.014).toArray());
  return [
    ...withTrimAsPaint(tailgate(CLOTH)),
    ...onSurface([piece(hub, RUBBER)], probe(BODY.field, REAR, 0, 1.062)),
    piece(
      tube(arm, (share) => 0.01 - 0.005 * share, { sides: 6, segments: 5 }),
      RUBBER,
    ),
  ];
}

/** Two straps keep the plastic window in at speed, and pins hold the lid shut. */
export function lightTailgate(): Model {
  const strap = lightGuide(BODY.field, REAR, {
    path: [
      [0.2, 1.025],
      [0.19, 1.3],
    ],
    radius: 0.009,
    depth: -0.012,
    surface: ALUMINIUM,
  });
  const pin = [piece(cylinder([0, 0, -0.002], [0, 0, 0.005], 0.02, { sides: 14, bevel: 0.002 }), ALUMINIUM)];
  return [...tailgate(CARBON), ...bothSides([...strap, ...onSurface(pin, probe(BODY.field, REAR, 0.42, 0.7))])];
}

export function louvredTailgate(): Model {
  const slat = (y: number, halfWidth: number) =>
    times(13, (station): Vector[] => {
      const x = halfWidth * (station / 6 - 1);
      const { z } = probe(BODY.field, REAR, x, y).position;
      const reach = station % 12 === 0 ? 0.04 : 0.085;
      return [
        [x, y + 0.006, z + 0.012],
        [x, y - 0.006, z - reach],
        [x, y - 0.013, z - reach],
        [x, y - 0.012, z],
      ];
    });
  const slats = times(4, (row) => piece(loft(slat(1.1 + 0.052 * row, 0.555 - 0.017 * row)), ACCENT));
  return [...tailgate(CLOTH), ...slats];
}
