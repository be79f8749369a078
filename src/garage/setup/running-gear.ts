import type { Mount, Slot } from '../../catalog/schema.ts';
import type { Chassis } from '../kit/chassis.ts';
import type { VehicleSetup } from './vehicle-setup.ts';

const CATEGORY = 'Wheels and chassis';
export const CORNERS = [
  { corner: 'fl', axle: 'front', side: 'left' },
  { corner: 'fr', axle: 'front', side: 'right' },
  { corner: 'rl', axle: 'rear', side: 'left' },
  { corner: 'rr', axle: 'rear', side: 'right' },
] as const;

export interface RunningGear {
  chassis: Chassis;
  /** The distance from the hub's centre up to the visible edge of the arch. */
  lipMm: number;
  /** The well as it is modelled, where `lipMm` and `archMm` are less because they reserve travel. */
  modelled?: { openingMm: number; linerMm: number; lipInsideMm: number; wellLength: number; wallMm: number };
  /** The mass of people and luggage, which counts toward the load on the tyres. */
  payloadKg: number;
  wheel: string;
  brake: string;
  suspension: { kind: string; default: string; label?: string };
}

type Corner = (typeof CORNERS)[number];
type Quantity = number | string;

/** The stance that keeps a vehicle on its tyres. */
export const STANCE: Mount = { position: [0, 'heaveMm / 1000', 0], rotation: ['deg(rake)', 0, 0] };

function cornerSlot({ corner, axle, side }: Corner, kind: 'wheel' | 'brake', position: Mount['position']): Slot {
  const end = axle === 'front' ? 'Front' : 'Rear';
  return {
    name: `${kind}_${corner}`,
    label: `${end} ${side} ${kind}`,
    group: `${end} ${kind}s`,
    category: CATEGORY,
    kind,
    required: true,
    specs: { corner, axle },
    mount: { position, rotation: [0, 0, '-camberDeg'], mirror: side === 'right' },
    view: [side === 'left' ? 1 : -1, 0.14, axle === 'front' ? 0.5 : -0.5],
  };
}

/** The slot of a wheel whose hub is at `hubX` and `z`, without a default or measurements. */
export function wheelSlot(corner: Corner, hubX: Quantity, z: Quantity): Slot {
  const position = [`${hubX} + spacerMm * cos(lean) / 1000`, '(hubHeightMm + spacerMm * sin(lean)) / 1000'] as const;
  return cornerSlot(corner, 'wheel', [...position, z]);
}

function wheelSlots({ chassis, lipMm, modelled, wheel }: RunningGear): Slot[] {
  const { boltCount, boltCircleMm, boreMm } = chassis.hub;
  return CORNERS.map((corner) => {
    const { hubX, z, fenderMm, strutMm, archMm, wellX } = chassis[corner.axle];
    const wallMm = Math.round((hubX - wellX) * 1000);
    const well = { wallMm, ...modelled, ...chassis.bump, ...(corner.axle === 'front' && chassis.steering) };
    const slot = wheelSlot(corner, hubX, z);
    return {
      ...slot,
      default: wheel,
      specs: { ...slot.specs, fenderMm, strutMm, archMm, lipMm, ...well },
      summary: `${boltCount}×${boltCircleMm} hub · ${boreMm} mm bore`,
    };
  });
}

function brakeSlots({ chassis, brake }: RunningGear): Slot[] {
  return CORNERS.map((corner) => {
    const { hubX, z } = chassis[corner.axle];
    const slot = cornerSlot(corner, 'brake', [hubX, 'hubHeightMm / 1000', z]);
    return { ...slot, default: brake, coveredBy: [`/wheel_${corner.corner}`], viewSpan: 1 };
  });
}

/** The wheel, brake and suspension slots, with the specs and the stance that keep the vehicle on its tyres. */
export function runningGear(gear: RunningGear): Required<Pick<VehicleSetup, 'slots' | 'specs' | 'stance'>> {
  const { chassis, payloadKg, suspension } = gear;
  return {
    slots: [
      ...wheelSlots(gear),
      ...brakeSlots(gear),
      {
        name: 'suspension',
        label: 'Suspension',
        category: CATEGORY,
        required: true,
        view: [1, 0.08, 0.4],
        coveredBy: ['/'],
        keepsCover: true,
        ...suspension,
      },
    ],
    specs: {
      ...chassis.hub,
      payloadKg,
      stockTyreMm: chassis.tyreDiameterMm,
      frontAxleMm: chassis.front.z * 1000,
      rearAxleMm: chassis.rear.z * 1000,
    },
    stance: STANCE,
  };
}
