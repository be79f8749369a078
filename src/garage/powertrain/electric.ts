import type { Slot } from '../../catalog/schema.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import type { GaragePart } from '../kit/model.ts';
import { around, bothSides, extrusion, move, repeat, rounded, times } from '../../modelling/shapes.ts';
import { bolt, box, rod, turned } from '../kit/castings.ts';
import { neck, pipe } from '../kit/pipes.ts';
import { BLACK, BLUE, CAST, DARK_CAST, GOLD, HIGH_VOLTAGE, MACHINED, RED } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';
import { MOTOR_WATER } from './connections.ts';

const REDLINE_RPM = 16000;
/** The tray that the inverter stands on, in mm. */
const TRAY = { y: 230, z: 270 };
/** The distance from the inverter's middle to the terminals on each side. */
const TERMINAL_X = 150;
/**
 * This puts the battery under the cabin floor, square to the car. It assumes that the motor lies across the front axle
 * with its +X rearward.
 */
const BATTERY_MOUNT: Slot['mount'] = { position: [1.446, -0.23, 0.2], rotation: [0, -90, 0] };

function motorModel(radius: number, jacket: Surface): Model {
  const gears = rounded(
    [
      [-150, -110],
      [40, -176],
      [250, -170],
      [250, 10],
      [70, 160],
      [-150, 130],
    ],
    110,
    5,
  );
  const phase = pipe(
    [
      [TERMINAL_X - 10, TRAY.y + 40, 0],
      [TERMINAL_X + 60, TRAY.y + 26, 0],
      [TERMINAL_X + 76, 130, 0],
      [radius + 10, 60, 0],
    ],
    12,
    HIGH_VOLTAGE,
  );
  const supply = pipe(
    [
      [10 - TERMINAL_X, TRAY.y + 40, 0],
      [-TERMINAL_X - 66, TRAY.y + 20, 0],
      [-TERMINAL_X - 96, 60, -20],
      [-TERMINAL_X - 80, -160, -60],
    ],
    14,
    HIGH_VOLTAGE,
  );
  return machine([
    piece(extrusion(gears, [0, 110], { bevel: 16 }), CAST),
    ...[MOTOR_WATER.hot, MOTOR_WATER.cold].flatMap((port) => neck(port, 40, CAST)),
    turned(
      [
        [radius, 100],
        [radius, 440],
      ],
      [0, 0, 0],
      jacket,
    ),
    turned(
      [
        [radius, 430],
        [radius + 16, 430],
        [radius + 16, 456],
        [radius - 10, 480],
        [60, 496],
        [54, 516],
        [0, 516],
      ],
      [0, 0, 0],
      CAST,
    ),
    ...around([box([8, 22, 320], [0, radius + 3, 268], 3, MACHINED)], 20, 'z'),
    ...around([rod([0, radius, 450], [0, radius, 478], 8, DARK_CAST)], 10, 'z'),
    turned(
      [
        [60, 100],
        [44, 150],
        [26, 156],
        [26, 190],
        [0, 190],
      ],
      [176, -96, 0],
      DARK_CAST,
    ),
    box([60, 70, 190], [radius - 4, 54, TRAY.z], 12, BLACK),
    box([270, 14, 330], [0, TRAY.y - 7, TRAY.z], 5, DARK_CAST),
    ...[-130, 130].map((z) => box([150, TRAY.y - 90, 24], [0, TRAY.y / 2 + 35, TRAY.z + z], 8, DARK_CAST)),
    ...repeat(move([phase], [0, 0, TRAY.z - 56]), 3, [0, 0, 56]),
    ...repeat(move([supply], [0, 0, TRAY.z - 30]), 2, [0, 0, 60]),
  ]);
}

function inverterModel(height: number, lid: Surface, fins: number): Model {
  return machine([
    box([2 * TERMINAL_X - 20, height - 14, 350], [0, height / 2 - 7, 0], 14, CAST),
    box([2 * TERMINAL_X - 10, 22, 360], [0, height - 16, 0], 10, lid),
    ...times(fins, (fin) => box([7, 12, 220], [(fin - (fins - 1) / 2) * 20, height - 4, -30], 3, MACHINED)),
    box([70, 4, 40], [0, height - 5, 130], 2, HIGH_VOLTAGE),
    ...bothSides([
      box([30, 46, 180], [TERMINAL_X - 6, 38, 0], 8, HIGH_VOLTAGE),
      ...repeat(bolt([124, height - 6, -156]), 4, [0, 0, 104]),
    ]),
  ]);
}

function batteryModel(rows: number, cells: Surface): Model {
  const pitch = 1280 / rows;
  const module = [
    box([460, 34, pitch - 24], [260, 24, pitch / 2 - 640], 8, cells),
    box([40, 8, pitch - 70], [70, 41, pitch / 2 - 640], 3, MACHINED),
  ];
  return machine([
    box([1100, 60, 1400], [0, -15, 0], 22, DARK_CAST),
    ...bothSides([...repeat(module, rows, [0, 0, pitch]), rod([13, 26, -640], [13, 26, 680], 10, HIGH_VOLTAGE)]),
    box([140, 44, 50], [0, 20, 672], 8, HIGH_VOLTAGE),
  ]);
}

function slotsOf(inverter: string, battery: string): Slot[] {
  const mount: Slot['mount'] = { position: [0, TRAY.y / 1000, TRAY.z / 1000] };
  return [
    {
      name: 'inverter',
      label: 'Inverter',
      kind: 'inverter',
      required: true,
      default: inverter,
      mount,
      coveredBy: ['/hood'],
    },
    {
      name: 'battery',
      label: 'Battery',
      kind: 'battery',
      required: true,
      default: battery,
      mount: BATTERY_MOUNT,
      coveredBy: ['/'],
      view: [1, 0.7, 0.3],
    },
  ];
}

/** An electric motor gives full torque from rest, and then constant power. */
function drive(torqueNm: number, powerKw: number, ratio: number): Pick<GaragePart, 'fits' | 'summary' | 'sections'> {
  const baseRpm = (powerKw * 9549) / torqueNm;
  const fading = times(9, (step) => {
    const rpm = Math.round(baseRpm * (REDLINE_RPM / baseRpm) ** (step / 8));
    return [rpm, Math.round((powerKw * 9549) / rpm)];
  });
  return {
    fits: ['motor'],
    summary: `${powerKw} kW · ${torqueNm} Nm from rest`,
    sections: {
      engine: { torqueCurve: [[0, torqueNm], ...fading], redlineRpm: REDLINE_RPM, torqueScale: 1 },
      gearbox: { ratios: [ratio], shiftS: 0 },
    },
  };
}

export const electric: GaragePart[] = [
  {
    identity: 'parts.Motor160',
    guid: 'zv6z',
    name: 'Electric drive',
    price: 6800,
    massKg: 78,
    ...drive(320, 160, 2.6),
    slots: slotsOf('parts.Inverter', 'parts.Battery52'),
    shape: () => motorModel(122, BLUE),
  },
  {
    identity: 'parts.Motor250',
    guid: 'ilx3',
    name: 'Performance electric drive',
    price: 11500,
    massKg: 96,
    ...drive(460, 250, 2.2),
    slots: slotsOf('parts.Inverter', 'parts.Battery74'),
    shape: () => motorModel(148, RED),
  },
  {
    identity: 'parts.Inverter',
    guid: 'rbi2',
    name: 'Standard inverter',
    summary: 'Silicon · rated torque',
    fits: ['inverter'],
    price: 1400,
    massKg: 11,
    sections: { engine: { '$*torqueScale': 1 } },
    shape: () => inverterModel(96, BLACK, 5),
  },
  {
    identity: 'parts.RaceInverter',
    guid: 'spv5',
    name: 'Race inverter',
    summary: 'Silicon carbide · 15% more torque',
    fits: ['inverter'],
    price: 3900,
    massKg: 9,
    sections: { engine: { '$*torqueScale': 1.15 } },
    shape: () => inverterModel(124, GOLD, 11),
  },
  {
    identity: 'parts.Battery52',
    guid: '9oxb',
    name: '52 kWh battery',
    summary: '8 modules · 400 V',
    fits: ['battery'],
    price: 7800,
    massKg: 310,
    specs: { capacityKwh: 52 },
    shape: () => batteryModel(4, CAST),
  },
  {
    identity: 'parts.Battery74',
    guid: 'u6mc',
    name: '74 kWh battery',
    summary: '14 modules · 400 V',
    fits: ['battery'],
    price: 11900,
    massKg: 425,
    specs: { capacityKwh: 74 },
    shape: () => batteryModel(7, BLUE),
  },
];
