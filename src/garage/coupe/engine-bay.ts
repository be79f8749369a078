import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, mirror, move } from '../../modelling/shapes.ts';
import { battery, fuseBox, loom } from '../bay/electrics.ts';
import { bayFittings } from '../bay/fittings.ts';
import { brakeLines, brakeServo, tank, valveBlock } from '../bay/fluids.ts';
import { type Bay, plumbing } from '../bay/plumbing.ts';
import { radiator } from '../bay/radiator.ts';
import { bayWalls, bentBy, bulgeOf, heatShield, slamPanelFittings, strutTower } from '../bay/structure.ts';
import { within } from '../body/cut.ts';
import { smoothMax, smoothMin, type Field } from '../body/field.ts';
import { meshSkin } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import { BODY, fromArch, HUB_Y } from './blueprint.ts';
import { COUPE_CHASSIS, CRANK } from './chassis.ts';
import { FIREWALL_Z, HOOD } from './seams.ts';

const FLOOR_Y = 0.145;
const RADIATOR_Z = 1.86;
/** The shelves over the wheels, which carry the battery and the reservoirs. */
const APRON_Y = 0.66;
/** How far under the skin the gutter round the opening lies. */
const GUTTER = 0.034;
const WALLS: Surface = { material: 'satin', colour: '#383a3e' };

/** This field is negative inside the engine bay and above it. */
const hollow: Field = (x, y, z) => {
  const opening = HOOD(x, z);
  const gutter = Math.max(opening - 0.012, -BODY.field(x, y, z) - GUTTER);
  const wheelHouse = smoothMax(fromArch(y, z) - 0.045, COUPE_CHASSIS.front.wellX - 0.03 - x, 0.05);
  const apron = smoothMax(y - APRON_Y, 0.44 - x, 0.05);
  const walls = smoothMax(opening + 0.03, Math.max(FIREWALL_Z - z, z - RADIATOR_Z - 0.07, FLOOR_Y - y), 0.04);
  return smoothMin(gutter, smoothMax(walls, -smoothMin(wheelHouse, apron, 0.04), 0.03), 0.02);
};

function walls(): Model {
  const skin = meshSkin(
    { field: (x, y, z) => -hollow(x, y, z) },
    [
      [0, 0.1, 0.62],
      [0.72, 0.98, 2.22],
    ],
    0.011,
  );
  const underSkin = within(skin, (x, y, z) => BODY.field(x, y, z) + 0.007);
  return bayWalls(underSkin, WALLS);
}

/** Places a fitting on top of the wheel house, so that none of it hangs into the wheel well. */
function onWheelHouse(model: Model): Model {
  const { z: axleZ, archMm } = COUPE_CHASSIS.front;
  const radius = archMm / 1000 + 0.025;
  for (const { geometry } of model) {
    const position = geometry.getAttribute('position');
    for (let at = 0; at < position.count; at++) {
      const roof = HUB_Y + Math.sqrt(Math.max(0, radius ** 2 - (position.getZ(at) - axleZ) ** 2));
      position.setY(at, Math.max(position.getY(at), roof));
    }
  }
  return model;
}

/** In mm, the firewall's face, the radiator's rear face and the shelves. */
const [WALL, CORE, SHELF] = [1000 * FIREWALL_Z, 1000 * RADIATOR_Z - 10, 1000 * APRON_Y];

export const BAY: Bay = {
  engine: { path: '/engine', frame: CRANK },
  radiator: { top: [0, 655, CORE], width: 840, height: 450, fans: 2 },
  airbox: { centre: [340, 620, 1676], isPaired: true },
  coldAir: { at: [440, 590, 1700], direction: [-1, 0, 0], radius: 38, lead: 90 },
};

function onFirewall(): Model {
  const bulge = bulgeOf(hollow, WALL, 780);
  const flexible = [
    ...move(heatShield(620, 300), [-30, 640, WALL + 5]),
    ...loom([
      [-480, 800, WALL + 70],
      [-400, 835, WALL + 14],
      [0, 850, WALL + 14],
      [400, 840, WALL + 14],
      [580, 790, WALL + 30],
    ]),
    ...brakeLines([
      [440, 750, WALL + 130],
      [350, 750, WALL + 130],
      [350, 820, WALL + 12],
      [-390, 820, WALL + 12],
      [-390, 520, WALL + 12],
    ]),
  ];
  return [...bentBy(bulge, flexible), ...move(brakeServo(80), [440, 745, WALL + bulge(440)])];
}

function onShelves(): Model {
  return [
    ...bothSides(move(strutTower(160, PAINT), [565, 800, 1000 * COUPE_CHASSIS.front.z])),
    ...move(battery(), [-530, SHELF - 10, 1000]),
    ...move(mirror(tank([110, 130, 130], 'coolant')), [520, SHELF, 1110]),
    ...move(tank([100, 80, 140], 'washer'), [-495, SHELF, 1680]),
    ...move(fuseBox([110, 84, 160]), [495, SHELF, 1680]),
  ];
}

export function engineBay(): Model {
  return [
    ...bothSides(walls()),
    ...bayFittings([...radiator(BAY.radiator), ...onFirewall(), ...move(valveBlock(), [-400, 560, 1010])]),
    ...onWheelHouse(bayFittings(onShelves())),
    ...plumbing(BAY),
    ...slamPanelFittings(hollow, (x) => 2.06 - 0.45 * x * x),
  ];
}
