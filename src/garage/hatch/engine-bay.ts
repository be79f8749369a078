import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import { bothSides, mirror, move, rotate } from '../../modelling/shapes.ts';
import { battery, fuseBox, loom } from '../bay/electrics.ts';
import { bayFittings } from '../bay/fittings.ts';
import { brakeLines, brakeServo, tank, valveBlock } from '../bay/fluids.ts';
import { radiator } from '../bay/radiator.ts';
import { bayWalls, bentBy, bulgeOf, heatShield, slamPanelFittings, strutTower } from '../bay/structure.ts';
import { within } from '../body/cut.ts';
import { smoothMax, smoothMin, type Field } from '../body/field.ts';
import { offset } from '../kit/castings.ts';
import { RUBBER } from '../kit/finishes.ts';
import { hose } from '../kit/pipes.ts';
import { fromArch, BODY } from './blueprint.ts';
import { cavity } from './cavity.ts';
import { HATCH_CHASSIS } from './chassis.ts';
import { INNER_PAINT } from './finishes.ts';
import { FIREWALL_Z, OUTLINES } from './seams.ts';

export const STRUT_TOP: Vector = [0.575, 0.83, HATCH_CHASSIS.front.z];
const FRONT_WALL_Z = 1.87;
/** The top of the wheel houses, where the bottles stand. */
const SHELF_Y = 0.7;
const RAIN_CHANNEL = 0.034;

const air: Field = (x, y, z) => {
  const rim = OUTLINES.hood(x, z);
  const overLamps = 0.735 + 0.06 * x * x - y;
  const channel = Math.max(rim - 0.012, -RAIN_CHANNEL - BODY.field(x, y, z), overLamps);
  const wheelHouse = Math.min(
    smoothMax(fromArch(y, z) - 0.04, HATCH_CHASSIS.front.wellX - 0.02 - x, 0.04),
    smoothMax(y - SHELF_Y, 0.48 - x, 0.04),
  );
  const ends = Math.max(FIREWALL_Z - z, z - FRONT_WALL_Z + 0.55 * x ** 3, 0.175 - y);
  return smoothMin(channel, smoothMax(smoothMax(ends, rim + 0.035, 0.04), -wheelHouse, 0.03), 0.02);
};

/** In mm, the firewall's face, the radiator's rear face and the shelves. */
const [WALL, CORE, SHELF] = [1000 * FIREWALL_Z, 1000 * FRONT_WALL_Z - 75, 1000 * SHELF_Y];

function cooling(): Model {
  return [
    ...move(radiator(740, 440, 2), [0, 675, CORE]),
    ...hose(
      [
        [-300, 690, CORE],
        [-300, 690, CORE - 90],
        [-120, 650, CORE - 200],
        [-90, 620, CORE - 300],
      ],
      18,
      RUBBER,
    ),
  ];
}

function onFirewall(): Model {
  const bulge = bulgeOf(air, WALL, 800);
  const flexible = [
    ...move(heatShield(520, 300), [20, 650, WALL + 5]),
    ...loom([
      [-560, 850, WALL + 50],
      [-420, 880, WALL + 14],
      [0, 885, WALL + 14],
      [420, 880, WALL + 14],
      [600, 830, WALL + 40],
    ]),
    ...brakeLines([
      [380, 770, WALL + 130],
      [290, 770, WALL + 130],
      [290, 850, WALL + 12],
      [-440, 850, WALL + 12],
      [-440, 560, WALL + 12],
    ]),
  ];
  return [
    ...bentBy(bulge, flexible),
    ...move(brakeServo(80), [385, 765, WALL + bulge(385)]),
    ...move(rotate(fuseBox([110, 100, 150]), [0, 90, 0]), [-330, 740, WALL + 55 + bulge(330)]),
  ];
}

function onShelves(): Model {
  return [
    ...bothSides(move(strutTower(130, INNER_PAINT), offset([0, 0, 0], STRUT_TOP, 1000))),
    ...move(battery(), [-385, 630, 1320]),
    ...move(mirror(tank([110, 100, 120], 'coolant')), [560, SHELF, 1520]),
    ...move(tank([110, 85, 120], 'washer'), [-560, SHELF, 1540]),
    ...move(valveBlock(), [-400, 560, 1560]),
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
    ...bayFittings([...cooling(), ...onFirewall(), ...onShelves()]),
    ...slamPanelFittings(air, (x) => 1.94 - 0.3 * x * x),
  ];
}
