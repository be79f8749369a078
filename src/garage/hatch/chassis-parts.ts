import type { Slot, Vector } from '../../catalog/schema.ts';
import type { GaragePart } from '../kit/model.ts';
import { mountAt } from '../kit/ports.ts';
import { differentialSlot, powertrainSlots } from '../setup/powertrain.ts';
import { driveShaft } from '../suspension/arms.ts';
import { adjustments, REAR_AXLE, suspension, type SuspensionStyle, type Underpinnings } from '../suspension/model.ts';
import { joined, onAxle, type Rig, rigged } from '../suspension/rig.ts';
import { CRANK, HATCH_CHASSIS, HUB_Y, MOTOR_AXIS } from './chassis.ts';
import { electricDrive, frontDrive, rallyDrive } from './drivelines.ts';
import { centreExhaust, rallyExhaust, twinExhaust } from './exhausts.ts';
import { partsFromPriceList } from './price-list.ts';
import { NESTED } from './slots.ts';

const GRAVEL_LIFT_MM = 40;

/** The exhaust comes last, because it modifies the engine. */
function petrol(gearbox: string): Slot[] {
  return [...powertrainSlots({ layout: 'transverse', crank: CRANK, engine: 'parts.Four', gearbox }), NESTED.exhaust];
}

const MOTOR: Slot = {
  name: 'motor',
  label: 'Motor',
  category: 'Powertrain',
  kind: 'motor',
  default: 'parts.Motor160',
  required: true,
  mount: mountAt(MOTOR_AXIS),
  coveredBy: ['/hood'],
  view: [0.62, 0.85, 0.8],
};

const REAR_DIFFERENTIAL: Slot = {
  ...differentialSlot({ position: [0, HUB_Y, HATCH_CHASSIS.rear.z] }),
  label: 'Rear differential',
  coveredBy: ['/'],
};

/** The rack lies behind the engine, above the exhaust. */
const UNDERPINNINGS: Underpinnings = {
  chassis: HATCH_CHASSIS,
  front: { arm: { drop: 100, z: [-60, 150] }, rack: { drop: -15, z: -160 }, antiRollBar: { drop: 105, z: 290 } },
  rear: { ...REAR_AXLE, arm: { ...REAR_AXLE.arm, drop: 100 }, antiRollBar: { drop: 85, z: -220 } },
  driven: [],
};

/** A drivetrain brings its own shafts, which follow the hubs. */
function shafts(end: 'front' | 'rear'): Rig {
  const { hubX, z } = HATCH_CHASSIS[end];
  const hub: Vector = [1000 * hubX, 1000 * HUB_Y, 0];
  return onAxle(driveShaft({ hub, bodyY: hub[1] }), hub, end, 1000 * z);
}

/** Returns the last two columns of a suspension's row. */
function springs(style: SuspensionStyle, fields: Partial<GaragePart>) {
  const { shape, ...rig } = suspension(UNDERPINNINGS, style);
  return [shape, { ...rig, ...fields }] as const;
}

const torque = (factor: number) => ({ sections: { engine: { '$*torqueScale': factor } } });

// prettier-ignore
export const CHASSIS_PARTS: GaragePart[] = [
  ...partsFromPriceList('drivetrain', { pictureFrom: [1, 0.8, 0.7] }, [
    ['FrontDrive', 'vag8', 'Petrol, front drive', 'Transverse four and transaxle', 1200, 74, frontDrive, {
      ...rigged(shafts('front'), frontDrive),
      slots: petrol('parts.Transaxle6'),
      sections: { drivetrain: { driven: 'front', finalDrive: 3.9, limiterKmh: 250 } },
    }],
    ['RallyDrive', '8f0o', 'Rally four-wheel drive', 'Propeller shaft, rear differential and a set limiter', 7400, 128, rallyDrive, {
      ...rigged(joined(shafts('front'), shafts('rear')), rallyDrive),
      slots: [...petrol('parts.Transaxle7'), REAR_DIFFERENTIAL],
      variables: [{ name: 'limiterKmh', label: 'Speed limiter', unit: 'km/h', min: 120, max: 280, step: 10, default: 250 }],
      sections: { drivetrain: { driven: 'all', finalDrive: 4.3, limiterKmh: '$limiterKmh' }, body: { '$+frontShare': -0.04 } },
    }],
    ['ElectricDrive', '01em', 'Electric, front drive', 'Motor, inverter and a battery under the floor', 2600, 46, electricDrive, {
      ...rigged(shafts('front'), electricDrive),
      slots: [MOTOR],
      sections: { drivetrain: { driven: 'front', finalDrive: 3.6 }, body: { '$+frontShare': -0.06, '$+cgHeightM': -0.06 } },
    }],
  ]),
  ...partsFromPriceList('exhaust', { pictureFrom: [0.6, 0.5, -1] }, [
    ['TwinExhaust', 'gep6', 'Twin exhaust', 'A polished tip at each corner', 640, 17, twinExhaust],
    ['CentreExhaust', 'r63s', 'Centre exhaust', 'Titanium, paired tips · 3% more torque', 2100, 9, centreExhaust, torque(1.03)],
    ['RallyExhaust', 'zu5p', 'Rally exhaust', 'One 124 mm pipe · 4% more torque', 1500, 11, rallyExhaust, torque(1.04)],
  ]),
  ...partsFromPriceList('suspension', { pictureFrom: [0.55, 0.35, 1] }, [
    ['RoadSuspension', '0o52', 'Road suspension', 'Standard ride height', 700, 82, ...springs({ kind: 'street' }, { specs: { rideMm: 0 } })],
    ['LoweredSuspension', 'x57f', 'Lowering springs', '25 mm lower · firmer', 1050, 80, ...springs({ kind: 'sport' }, { specs: { rideMm: -25 } })],
    ['Coilovers', 'dm5o', 'Coilovers', 'Down to 55 mm lower · adjustable camber', 2200, 74, ...springs({ kind: 'coilover' }, { variables: adjustments({ min: -55, max: 10, default: -30 }, -4) })],
    ['AirSuspension', 'z9v3', 'Air suspension', '75 mm lower to 30 mm higher · adjustable camber', 3900, 96, ...springs({ kind: 'air' }, { variables: adjustments({ min: -75, max: 30, default: -30 }, -8) })],
    ['GravelSuspension', '4zpy', 'Gravel suspension', `${GRAVEL_LIFT_MM} mm higher · long travel`, 4800, 88, ...springs({ kind: 'coilover', liftMm: GRAVEL_LIFT_MM }, { specs: { rideMm: GRAVEL_LIFT_MM } })],
  ]),
];
