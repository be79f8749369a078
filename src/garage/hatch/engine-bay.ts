import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import { bothSides, mirror, move, rotate } from '../../modelling/shapes.ts';
import { battery, fuseBox, loom } from '../bay/electrics.ts';
import { bayFittings } from '../bay/fittings.ts';
import { brakeLines, brakeServo, tank, valveBlock } from '../bay/fluids.ts';
import { type Bay, plumbing } from '../bay/plumbing.ts';
import { radiator } from '../bay/radiator.ts';
import { bayWalls, bentBy, bulgeOf, heatShield, slamPanelFittings, strutTower } from '../bay/structure.ts';
import { within } from '../body/cut.ts';
import { smoothMax, smoothMin, type Field } from '../body/field.ts';
import { offset } from '../kit/castings.ts';
import { fromArch, BODY } from './blueprint.ts';
import { cavity } from './cavity.ts';
import { CRANK, HATCH_CHASSIS, MOTOR_AXIS } from './chassis.ts';
import { INNER_PAINT } from './finishes.ts';
import { FIREWALL_Z, OUTLINES } from './seams.ts';

export const STRUT_TOP: Vector = [0.575, 0.83, HATCH_CHASSIS.front.z];
const FRONT_WALL_Z = 1.87;
/** The top of the wheel houses, where the bottles stand. */
const SHELF_Y = 0.7;
const RAIN_CHANNEL = 0.034;
/** The bay reaches back under the cowl, where the turbo hangs. */
const RECESS = { topY: 0.865, x: 0.49 };

const air: Field = (x, y, z) => {
  const rim = OUTLINES.hood(x, z);
  const overLamps = 0.735 + 0.06 * x * x - y;
  const channel = Math.max(rim - 0.012, -RAIN_CHANNEL - BODY.field(x, y, z), overLamps);
  const wheelHouse = Math.min(
    smoothMax(fromArch(y, z) - 0.04, HATCH_CHASSIS.front.wellX - 0.02 - x, 0.04),
    smoothMax(y - SHELF_Y, 0.48 - x, 0.04),
  );
  const ends = Math.max(FIREWALL_Z - z, z - FRONT_WALL_Z + 0.55 * x ** 3, 0.175 - y);
  const underCowl = smoothMax(smoothMax(y - RECESS.topY, x - RECESS.x, 0.04), z - HATCH_CHASSIS.front.z, 0.04);
  const opening = smoothMin(rim + 0.035, underCowl, 0.02);
  return smoothMin(channel, smoothMax(smoothMax(ends, opening, 0.04), -wheelHouse, 0.03), 0.02);
};

/** In mm, the firewall's face, the radiator's rear face and the shelves. */
const [WALL, CORE, SHELF] = [1000 * FIREWALL_Z, 1000 * FRONT_WALL_Z - 75, 1000 * SHELF_Y];

export const BAY: Bay = {
  engine: { path: '/drivetrain/engine', frame: CRANK, choices: ['Four', 'RaceFour'] },
  motor: { path: '/drivetrain/motor', frame: MOTOR_AXIS },
  radiator: { top: [0, 675, CORE], width: 740, height: 440, fans: 2 },
  airbox: { centre: [30, 780, 1136], isOnFirewall: true },
};

function onFirewall(): Model {
  const alongCowl = loom([
    [-600, 870, WALL - 90],
    [-580, 880, WALL - 10],
    [-420, 895, WALL + 14],
    [0, 900, WALL + 14],
    [420, 895, WALL + 14],
    [580, 880, WALL - 10],
    [600, 870, WALL - 90],
  ]);
  return [
    ...bentBy(bulgeOf(air, WALL, 895), alongCowl),
    ...move(heatShield(520, 300), [20, 650, WALL + 5]),
    ...brakeLines([
      [380, 775, WALL + 80],
      [280, 775, WALL + 80],
      [280, 830, WALL + 12],
      [-440, 830, WALL + 12],
      [-440, 560, WALL + 12],
    ]),
    ...move(brakeServo(80), [385, 765, WALL]),
    ...move(rotate(fuseBox([110, 100, 150]), [0, 90, 0]), [-330, 720, WALL + 80]),
  ];
}

function onShelves(): Model {
  return [
    ...bothSides(move(strutTower(130, INNER_PAINT), offset([0, 0, 0], STRUT_TOP, 1000))),
    ...move(battery(), [-385, 630, 1320]),
    ...move(mirror(tank([110, 100, 120], 'coolant')), [560, SHELF, 1520]),
    ...move(tank([110, 85, 120], 'washer'), [-560, SHELF, 1540]),
    ...move(valveBlock(), [-452, 560, 1600]),
  ];
}

export function engineBay(): Model {
  const walls = cavity(
    air,
    [
      [0, 0.14, 0.9],
      [0.78, 1, 2.08],
    ],
    0.011,
  );
  const underHood = within(walls, (x, y, z) => 0.007 + BODY.field(x, y, z));
  return [
    ...bothSides(bayWalls(underHood, { material: 'satin', colour: '#383a3e' })),
    ...bayFittings([...radiator(BAY.radiator), ...onFirewall(), ...onShelves()]),
    ...plumbing(BAY),
    ...slamPanelFittings(air, (x) => 1.94 - 0.3 * x * x),
  ];
}
