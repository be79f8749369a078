import { edging } from '../body/border.ts';
import { within, without } from '../body/cut.ts';
import { wiper } from '../body/fittings.ts';
import { glazing, panel, SHUT_MARGIN } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { seenFrom, TOP } from '../body/region.ts';
import { ROUGH, simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';

import { wheelWell } from '../body/wheel-well.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { BODY, floorHeight, HUB_Y } from './blueprint.ts';
import { COUPE_CHASSIS } from './chassis.ts';
import { engineBay } from './engine-bay.ts';
import { interior } from './interior.ts';
import { ARCHES, CLEAR, REAR_GLASS, regionOf, cutPanel, STRIPES, UNDERSIDE } from './seams.ts';
import { sideWindow } from './side-glass.ts';
import { SATIN_ALLOY } from './trim.ts';

const UNDERTRAY: Surface = { material: 'matte', colour: '#38393c' };

function hatch(): Model {
  const skin = cutPanel('hatch');
  const window = seenFrom(TOP, REAR_GLASS, 0.9);
  return [
    ...panel(without(skin, [window], SHUT_MARGIN), { stripes: STRIPES }),
    ...glazing(within(skin, window), CLEAR.rear),
  ];
}

function underside(): Model {
  const skin = meshSkin(
    { field: BODY.field },
    [
      [0, 0.08, -2.25],
      [0.98, 0.32, 2.3],
    ],
    0.02,
  );
  const floor = simplify(without(within(skin, UNDERSIDE), [ARCHES]), ROUGH);
  const hem = edging(floor, [
    [0, 0],
    [0.002, -0.012],
  ]);
  const wells = [COUPE_CHASSIS.front, COUPE_CHASSIS.rear].flatMap((axle) => {
    const bottomY = (offset: number) => floorHeight(axle.z + offset) + 0.003;
    return wheelWell(BODY.field, { axle, hubY: HUB_Y, bottomY: [bottomY(0.4), bottomY(-0.4)] });
  });
  return [patchPiece([...floor, ...hem], UNDERTRAY), ...wells];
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
      ...underside(),
    ]),
    ...wipers(),
    ...interior(),
    ...engineBay(),
  ];
}
