/** The fittings that stay in the engine bay with any engine. The bay's walls come from `voids.ts`. */
import type { Model } from '../../modelling/model.ts';
import { bothSides, mirror, move } from '../../modelling/shapes.ts';
import { battery, fuseBox, loom } from '../bay/electrics.ts';
import { bayFittings } from '../bay/fittings.ts';
import { brakeLines, brakeServo, tank, valveBlock } from '../bay/fluids.ts';
import { type Bay, plumbing } from '../bay/plumbing.ts';
import { radiator } from '../bay/radiator.ts';
import { heatShield, slamPanelFittings, strutTower } from '../bay/structure.ts';
import { CRANK, PICKUP_CHASSIS } from './chassis.ts';
import { APRON_Y, cabVoid, FIREWALL_Z, RADIATOR_Z } from './voids.ts';

/** In mm, the firewall's face, the radiator's rear face, and the height and the middle of the shelves. */
const [WALL, CORE, SHELF, SHELF_X] = [1000 * FIREWALL_Z + 50, 1000 * RADIATOR_Z, 1000 * APRON_Y, 580];

export const BAY: Bay = {
  engine: { path: '/engine', frame: CRANK },
  radiator: { top: [0, 1135, CORE], width: 880, height: 550, fans: 1 },
  airbox: { centre: [368, 1022, 2150] },
  coldAir: { at: [460, 910, 2170], direction: [-1, 0, 0], radius: 38, lead: 90 },
};

function onFirewall(): Model {
  return [
    ...move(heatShield(660, 320), [-40, 1010, WALL + 5]),
    ...bothSides(
      loom([
        [0, 1230, WALL + 14],
        [660, 1220, WALL + 14],
        [672, 1140, WALL + 220],
        [672, 1120, CORE],
      ]),
    ),
    ...brakeLines([
      [460, 1100, WALL + 130],
      [330, 1100, WALL + 130],
      [330, 1200, WALL + 12],
      [-420, 1200, WALL + 12],
      [-420, 800, WALL + 12],
    ]),
    ...move(brakeServo(105), [460, 1095, WALL]),
  ];
}

function onShelves(): Model {
  const tower = strutTower(70, { material: 'satin', colour: '#484a4f' });
  return [
    ...bothSides(move(tower, [SHELF_X - 10, SHELF + 66, 1000 * PICKUP_CHASSIS.front.z])),
    ...move(mirror(battery()), [SHELF_X, SHELF, 2140]),
    ...move(mirror(valveBlock()), [SHELF_X, SHELF, 1560]),
    ...move(tank([150, 150, 170], 'coolant'), [-SHELF_X, SHELF, 2010]),
    ...move(tank([130, 120, 120], 'washer'), [-SHELF_X, SHELF, 2220]),
    ...move(fuseBox([170, 130, 280]), [-SHELF_X, SHELF, 1490]),
  ];
}

export function engineBay(): Model {
  return [
    ...bayFittings([...radiator(BAY.radiator), ...onFirewall(), ...onShelves()]),
    ...plumbing(BAY),
    ...slamPanelFittings(cabVoid, (x) => 2.45 - 0.15 * x * x),
  ];
}
