import { within, without } from '../body/cut.ts';
import { wiper } from '../body/fittings.ts';
import { glazing, panel, SHUT_MARGIN } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';
import { PIANO_BLACK } from '../body/surfaces.ts';
import { wheelWell } from '../body/wheel-well.ts';
import type { Model } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { bellyHeight, BODY } from './blueprint.ts';
import { passengerCell } from './cabin.ts';
import { AXLES, HUB_Y } from './chassis.ts';
import { engineBay } from './engine-bay.ts';
import { HIDDEN, MOULDED } from './finishes.ts';
import { regionOf, BELLY, cutPanel, CLEAR, WHEEL_OPENINGS } from './seams.ts';

function floorPan(): Model {
  const belly = within(
    meshSkin(
      { field: BODY.field },
      [
        [0, 0.1, -2],
        [0.95, 0.32, 2.1],
      ],
      0.02,
    ),
    BELLY,
    -0.002,
  );
  return [patchPiece(simplify(without(belly, [WHEEL_OPENINGS]), HIDDEN), { material: 'matte', colour: '#3a3b3e' })];
}

function liners(): Model {
  return AXLES.flatMap((axle) => {
    const [ahead = 0, behind = 0] = [0.38, -0.38].map((offset) => bellyHeight(axle.z + offset) + 0.004);
    return wheelWell(BODY.field, { axle, hubY: HUB_Y, bottomY: [ahead, behind] });
  });
}

/** The body without any of its replaceable panels. Its pillars are black, so the glass looks like one visor. */
export function shell(): Model {
  const quarterLight = without(cutPanel('sideGlass'), [regionOf('door')], SHUT_MARGIN);
  const half = [
    glazing(cutPanel('windscreen'), CLEAR.windscreen),
    panel(cutPanel('pillar'), { surface: PIANO_BLACK, detail: MOULDED }),
    glazing(quarterLight, CLEAR.side),
    floorPan(),
    liners(),
  ];
  return [
    ...bothSides(half.flat()),
    ...wiper(BODY.field, { pivot: [0.6, 0.945], heel: [0.56, 0.915], tip: [0.03, 1.025], bow: 0.026 }),
    ...wiper(BODY.field, { pivot: [0.04, 1.1], heel: [-0.03, 1.04], tip: [-0.54, 0.925], bow: 0.026 }),
    ...passengerCell(),
    ...engineBay(),
  ];
}
