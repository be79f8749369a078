import type { Model } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { within, without } from '../body/cut.ts';
import { wiper } from '../body/fittings.ts';
import { glazing, panel, SHUT_MARGIN } from '../body/panel.ts';
import { seenFrom, TOP } from '../body/region.ts';
import { tailLettering } from './badges.ts';
import { BODY } from './blueprint.ts';
import { engineBay } from './engine-bay.ts';
import { interior } from './interior.ts';
import { jamb } from './jambs.ts';
import { rearWindowFittings } from './rear-window.ts';
import { CLEAR, cutPanel, REAR_GLASS, regionOf, STRIPES } from './seams.ts';
import { sideWindow } from './side-glass.ts';
import { SATIN_ALLOY } from './trim.ts';
import { underside } from './underside.ts';

function hatch(): Model {
  const skin = cutPanel('hatch');
  const window = seenFrom(TOP, REAR_GLASS, 0.9);
  return [
    ...panel(without(skin, [window], SHUT_MARGIN), { stripes: STRIPES }),
    ...glazing(within(skin, window), CLEAR.rear),
    ...rearWindowFittings(),
  ];
}

function wipers(): Model {
  return [
    ...wiper(BODY.field, { pivot: [0.56, 0.665], heel: [0.52, 0.625], tip: [0.02, 0.71], bow: 0.022 }),
    ...wiper(BODY.field, { pivot: [0.02, 0.79], heel: [-0.04, 0.725], tip: [-0.52, 0.625], bow: 0.022 }),
  ];
}

/** The body without any of its replaceable panels. */
export function shell(): Model {
  return [
    ...bothSides([
      ...panel(cutPanel('pillars')),
      ...glazing(cutPanel('windscreen'), CLEAR.windscreen),
      ...sideWindow(without(cutPanel('sideGlass'), [regionOf('door')], SHUT_MARGIN), SATIN_ALLOY),
      ...hatch(),
      ...jamb(),
    ]),
    ...underside(),
    ...wipers(),
    ...tailLettering(),
    ...interior(),
    ...engineBay(),
  ];
}
