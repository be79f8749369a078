import type { Model } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { bell } from '../body/field.ts';
import { glazing, lining, panel } from '../body/panel.ts';
import { ACCENT, PAINT } from '../body/surfaces.ts';
import { sharkFin } from './badges.ts';
import { BODY, sculpted } from './blueprint.ts';
import { CLEAR, cutPanel, STRIPES } from './seams.ts';
import { HEADLINER } from './trim.ts';

const headliner = () => lining(cutPanel('roof'), 0.018, HEADLINER);

export function paintedRoof(): Model {
  return [
    ...bothSides([...panel(cutPanel('roof'), { stripes: STRIPES }), ...headliner()]),
    ...sharkFin(BODY.field, PAINT),
  ];
}

export function doubleBubbleRoof(): Model {
  const body = sculpted({ roof: (x, z) => 0.03 * bell(x - 0.255, 0.24) * bell(z + 0.45, 0.48) });
  return [
    ...bothSides([...panel(cutPanel('roof', body), { surface: ACCENT }), ...headliner()]),
    ...sharkFin(body.field, ACCENT),
  ];
}

export function glassRoof(): Model {
  return bothSides(glazing(cutPanel('roof'), CLEAR.roof));
}
