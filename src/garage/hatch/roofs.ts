import { piece, type Model } from '../../modelling/model.ts';
import { bothSides, cylinder, move } from '../../modelling/shapes.ts';
import { sharkFin } from '../body/aerial.ts';
import { split, within } from '../body/cut.ts';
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

/** Fills the opening that the cabin's trim leaves for a glass roof. */
function headliner(): Model {
  const skin = within(cutPanel('roof'), grown(CLEAR.roof, 0.02));
  return lining({ ...skin, triangles: sunk(skin.triangles, 0.008) }, 0.012, ROOF_LINING);
}

export function contrastRoof(): Model {
  return [
    ...bothSides([...panel(cutPanel('roof'), { surface: ACCENT, detail: FACETED }), ...headliner()]),
    ...atAerial(sharkFin(ACCENT)),
  ];
}

export function stripedRoof(): Model {
  const skin = panel(cutPanel('roof'), { surface: PAINT, stripes: CENTRE_STRIPE });
  return [...bothSides([...skin, ...headliner()]), ...atAerial(sharkFin(STRIPE))];
}

export function panoramicRoof(): Model {
  const [pane, rails] = split(cutPanel('roof'), (x, _, z) => Math.max(x - 0.5, -1.2 - z));
  return [
    ...bothSides([...glazing(pane, CLEAR.roof), ...panel(rails, { surface: ACCENT })]),
    ...atAerial(sharkFin(PIANO_BLACK)),
  ];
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
