import { COUPE_CHASSIS, CRANK } from '../coupe/chassis.ts';
import { offset } from '../kit/castings.ts';
import type { GaragePart } from '../kit/model.ts';
import { OUTPUT_REACH } from '../powertrain/dimensions.ts';
import { adjustments, REAR_AXLE, suspension, type SuspensionStyle, type Underpinnings } from './model.ts';

/** The rack and the anti-roll bar pass under the shallow front of the sump. */
const COUPE: Underpinnings = {
  chassis: COUPE_CHASSIS,
  front: { arm: { drop: 125, z: [-150, 60] }, rack: { drop: 152, z: 140 }, antiRollBar: { drop: 160, z: 225 } },
  rear: REAR_AXLE,
  driven: ['rear'],
  output: offset(CRANK.origin, [0, 0, -OUTPUT_REACH]),
};

function coupeSuspension(kind: SuspensionStyle['kind'], part: Omit<GaragePart, 'fits'>): GaragePart {
  return {
    ...part,
    fits: ['coupe-suspension'],
    ...suspension(COUPE, { kind }),
    pictureFrom: [0.55, 0.35, 1],
  };
}

export const parts: GaragePart[] = [
  coupeSuspension('street', {
    identity: 'coupe.StreetSuspension',
    guid: '1twq',
    name: 'Street suspension',
    summary: 'Standard ride height',
    price: 900,
    massKg: 96,
    specs: { rideMm: 0 },
  }),
  coupeSuspension('sport', {
    identity: 'coupe.SportSuspension',
    guid: '91q3',
    name: 'Sport suspension',
    summary: '20 mm lower · firmer springs',
    price: 1450,
    massKg: 94,
    specs: { rideMm: -20 },
  }),
  coupeSuspension('coilover', {
    identity: 'coupe.Coilovers',
    guid: 'rymg',
    name: 'Coilovers',
    summary: 'Down to 60 mm lower · adjustable camber',
    price: 2800,
    massKg: 86,
    variables: adjustments({ min: -60, max: 10, default: -25 }, -4),
  }),
  coupeSuspension('air', {
    identity: 'coupe.AirSuspension',
    guid: 'g4u3',
    name: 'Air suspension',
    summary: '80 mm lower to 50 mm higher · adjustable camber',
    price: 4600,
    massKg: 112,
    variables: adjustments({ min: -80, max: 50, default: -30 }, -8),
  }),
];
