import type { Model } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { without } from '../body/cut.ts';
import { wiper } from '../body/fittings.ts';
import { glazing, panel, SHUT_MARGIN } from '../body/panel.ts';
import { PIANO_BLACK } from '../body/surfaces.ts';
import { cowlPanel, windowSeal, type Cowl } from '../body/window-seal.ts';
import { BODY } from './blueprint.ts';
import { passengerCell } from './cabin.ts';
import { engineBay } from './engine-bay.ts';
import { MOULDED } from './finishes.ts';
import { jambFittings } from './jambs.ts';
import { CLEAR, cutPanel, regionOf } from './seams.ts';
import { loadOpeningSeal } from './tailgate-lining.ts';
import { underside } from './underside.ts';

const COWL: Cowl = {
  edge: (x, _, z) => 1.06 - 0.36 * x * x - z,
  slotZ: (x) => 1.105 - 0.3 * x * x,
  halfWidth: 0.52,
};

/** The body without any of its replaceable panels. Its pillars are black, so the glass looks like one visor. */
export function shell(): Model {
  const quarterLight = without(cutPanel('sideGlass'), [regionOf('door')], SHUT_MARGIN);
  const windscreen = cutPanel('windscreen');
  const half = [
    glazing(windscreen, CLEAR.windscreen),
    cowlPanel(windscreen, COWL),
    panel(cutPanel('pillar'), { surface: PIANO_BLACK, detail: MOULDED }),
    glazing(quarterLight, CLEAR.side),
    windowSeal(quarterLight, 0.011),
    jambFittings(),
    loadOpeningSeal(),
  ];
  return [
    ...bothSides(half.flat()),
    ...wiper(BODY.field, { pivot: [0.6, 0.945], heel: [0.56, 0.915], tip: [0.03, 1.025], bow: 0.026 }),
    ...wiper(BODY.field, { pivot: [0.04, 1.1], heel: [-0.03, 1.04], tip: [-0.54, 0.925], bow: 0.026 }),
    ...underside(),
    ...passengerCell(),
    ...engineBay(),
  ];
}
