import type { Mount, Slot } from '../../catalog/schema.ts';
import type { Chassis } from '../kit/chassis.ts';
import type { VehicleSetup } from './vehicle-setup.ts';

const CATEGORY = 'Wheels and chassis';
const CORNERS = [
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

function cornerSlots({ chassis, lipMm, modelled, ...stock }: RunningGear, kind: 'wheel' | 'brake'): Slot[] {
  return CORNERS.map(({ corner, axle, side }) => {
    const { hubX, z, fenderMm, strutMm, archMm, wellX } = chassis[axle];
    const wallMm = Math.round((hubX - wellX) * 1000);
    const well = { wallMm, ...modelled, ...chassis.bump, ...(axle === 'front' && chassis.steering) };
    const end = axle === 'front' ? 'Front' : 'Rear';
    const position: Mount['position'] =
      kind === 'wheel'
        ? [`${hubX} + spacerMm * cos(lean) / 1000`, '(hubHeightMm + spacerMm * sin(lean)) / 1000', z]
        : [hubX, 'hubHeightMm / 1000', z];
    const { boltCount, boltCircleMm, boreMm } = chassis.hub;
    return {
      name: `${kind}_${corner}`,
      label: `${end} ${side} ${kind}`,
      group: `${end} ${kind}s`,
      category: CATEGORY,
      kind,
      default: stock[kind],
      required: true,
      specs: { corner, axle, ...(kind === 'wheel' && { fenderMm, strutMm, archMm, lipMm, ...well }) },
      mount: { position, rotation: [0, 0, '-camberDeg'], mirror: side === 'right' },
      view: [side === 'left' ? 1 : -1, 0.14, axle === 'front' ? 0.5 : -0.5],
      ...(kind === 'wheel'
        ? { summary: `${boltCount}×${boltCircleMm} hub · ${boreMm} mm bore` }
        : { coveredBy: [`/wheel_${corner}`] }),
    };
  });
}

/** The wheel, brake and suspension slots, with the specs and the stance that keep the vehicle on its tyres. */
export function runningGear(gear: RunningGear): Required<Pick<VehicleSetup, 'slots' | 'specs' | 'stance'>> {
  const { chassis, payloadKg, suspension } = gear;
  return {
    slots: [
      ...cornerSlots(gear, 'wheel'),
      ...cornerSlots(gear, 'brake'),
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
    stance: { position: [0, 'heaveMm / 1000', 0], rotation: ['deg(rake)', 0, 0] },
  };
}
