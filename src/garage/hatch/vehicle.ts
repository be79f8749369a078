import type { Slot } from '../../catalog/schema.ts';
import { cabin } from '../setup/cabin.ts';
import type { VehicleSetup } from '../setup/vehicle-setup.ts';
import { BODY, CALIPERS, paintChannels, TRIM_VARIABLES, UPHOLSTERY, WHEELS } from '../setup/paints.ts';
import { runningGear } from '../setup/running-gear.ts';
import { ARCH_RADIUS, HATCH_CHASSIS, SEAT } from './chassis.ts';
import { PRESETS } from './presets.ts';

const suspension = { kind: 'hatch-suspension', default: 'hatch.RoadSuspension' };
const dashboard = { kind: 'hatch-dashboard', default: 'hatch.SportDash' };

const gear = runningGear({
  chassis: HATCH_CHASSIS,
  lipMm: 1000 * ARCH_RADIUS,
  payloadKg: 380,
  wheel: 'parts.HatchWheel',
  brake: 'parts.Brake320',
  suspension,
});
const inside = cabin({ seatAt: SEAT, seat: 'parts.SportSeat', dashboard, cageKind: 'hatch-cage' });

/** The part in this slot provides the slots for an engine, gearbox and exhaust, or for a motor. */
const DRIVETRAIN: Slot = {
  name: 'drivetrain',
  label: 'Drivetrain',
  category: 'Powertrain',
  kind: 'hatch-drivetrain',
  default: 'hatch.FrontDrive',
  required: true,
  coveredBy: ['/', '/hood'],
  view: [0.9, 0.7, 0.8],
};

const wheelbaseM = HATCH_CHASSIS.front.z - HATCH_CHASSIS.rear.z;
const stock = { body: BODY.Sulphur, wheels: WHEELS.Silver, calipers: CALIPERS.Red, upholstery: UPHOLSTERY.Slate };

export const setup: VehicleSetup = {
  fits: ['main', 'cargo'],
  specs: gear.specs,
  stance: gear.stance,
  cabin: inside.cabin,
  slots: [...gear.slots, DRIVETRAIN, ...inside.slots],
  sections: { body: { dragCoefficient: 0.33, frontalAreaM2: 2.18, frontShare: 0.61, cgHeightM: 0.51, wheelbaseM } },
  paints: paintChannels(stock),
  variables: TRIM_VARIABLES,
  presets: PRESETS,
};
