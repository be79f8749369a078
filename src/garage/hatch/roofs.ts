import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, loft, move, rounded, times } from '../../modelling/shapes.ts';
import { split, within } from '../body/cut.ts';
import { mix } from '../body/field.ts';
import { squircle } from '../body/outline.ts';
import { glazing, lining, panel } from '../body/panel.ts';
import { sunk } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { grown, TOP } from '../body/region.ts';
import { ACCENT, PAINT, PIANO_BLACK, RUBBER, STRIPE } from '../body/surfaces.ts';
import { clearOf, scoop } from './add-on.ts';
import { BODY } from './blueprint.ts';
import { FACETED, ROOF_LINING } from './finishes.ts';
import { CENTRE_STRIPE, CLEAR, cutPanel } from './seams.ts';

const AERIAL_Z = -1.25;

function atAerial(model: Model): Model {
  return move(model, probe(BODY.field, TOP, 0, AERIAL_Z).position.toArray());
}

function sharkFin(surface: Surface): Model {
  const profile = rounded(
    [
      [0.12, -0.01],
      [0, 0.036],
      [-0.065, 0.056],
      [-0.055, -0.03],
    ],
    0.02,
  );
  const plain = piece(extrusion(profile, [-0.013, 0.013], { axis: 'x', bevel: 0.008 }), surface);
  const layers = times(9, (layer) => {
    const share = Math.sin((Math.PI * layer) / 16.4);
    const [nose, tail] = [mix(0.13, -0.04, share ** 0.85), mix(-0.07, -0.064, share)];
    const width = 0.008 + 0.05 * (1 - share) ** 2;
    return squircle([width, nose - tail], 2.2, 28).map(([x, z]): Vector => {
      const along = z + (nose + tail) / 2;
      return [x * (1 - (0.7 * z) / (nose - tail)), 0.056 * share - 0.003 + 0.1 * along * (1 - share), along];
    });
  });
  return atAerial([...coarse(plain), ...fine(piece(loft(layers, { crease: 70 }), surface))]);
}

/** Fills the opening that the cabin's trim leaves for a glass roof. */
function headliner(): Model {
  const skin = within(cutPanel('roof'), grown(CLEAR.roof, 0.02));
  return lining({ ...skin, triangles: sunk(skin.triangles, 0.008) }, 0.012, ROOF_LINING);
}

export function contrastRoof(): Model {
  return [
    ...bothSides([...panel(cutPanel('roof'), { surface: ACCENT, detail: FACETED }), ...headliner()]),
    ...sharkFin(ACCENT),
  ];
}

export function stripedRoof(): Model {
  const skin = panel(cutPanel('roof'), { surface: PAINT, stripes: CENTRE_STRIPE });
  return [...bothSides([...skin, ...headliner()]), ...sharkFin(STRIPE)];
}

export function panoramicRoof(): Model {
  const [pane, rails] = split(cutPanel('roof'), (x, _, z) => Math.max(x - 0.5, -1.2 - z));
  return [...bothSides([...glazing(pane, CLEAR.roof), ...panel(rails, { surface: ACCENT })]), ...sharkFin(PIANO_BLACK)];
}

export function scoopRoof(): Model {
  const [vent, filled] = scoop({ mouthZ: 0.12, length: 0.52, halfWidth: 0.16, height: 0.06 }, ACCENT);
  const skin = clearOf(cutPanel('roof'), [filled]);
  const whip = [
    cylinder([0, -0.005, 0], [0, 0.04, -0.012], 0.014, { endRadius: 0.006 }),
    cylinder([0, 0.03, -0.009], [0, 0.3, -0.1], 0.003, { sides: 5 }),
  ];
  return [
    ...bothSides([...panel(skin, { surface: ACCENT }), ...vent, ...headliner()]),
    ...atAerial(whip.map((geometry) => piece(geometry, RUBBER))),
  ];
}
