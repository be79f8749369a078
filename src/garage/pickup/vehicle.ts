import { cabin } from '../setup/cabin.ts';
import type { VehicleSetup } from '../setup/vehicle-setup.ts';
import { BODY, CALIPERS, paintChannels, TRIM_VARIABLES, UPHOLSTERY, WHEELS } from '../setup/paints.ts';
import { differentialSlot, powertrainSlots } from '../setup/powertrain.ts';
import { runningGear } from '../setup/running-gear.ts';
import { CORNER_SPECS, CRANK, OPENING_MM, PICKUP_CHASSIS as chassis, WELL_MM } from './chassis.ts';
import { BALL_Z } from './equipment.ts';
import { CABIN } from './layout.ts';
import { PRESETS } from './presets.ts';

const PAYLOAD_KG = 700;
/** The mass of the stock pickup. */
const KERB_KG = 2138;

const { slots: wheelSlots, ...standing } = runningGear({
  chassis,
  lipMm: CORNER_SPECS.lipMm,
  // Every flare turns in under the body's own lip, to the same depth. At the hub's height, the frame is the inner wall.
  modelled: { openingMm: OPENING_MM, linerMm: WELL_MM, lipInsideMm: 76, wellLength: 1.04, wallMm: 390 },
  payloadKg: PAYLOAD_KG,
  wheel: 'parts.TruckWheel',
  brake: 'parts.Brake340',
  suspension: { kind: 'pickup-suspension', default: 'pickup.StandardSuspension', label: 'Suspension and lift' },
});

const { slots: cabinSlots, ...camera } = cabin({
  seatAt: CABIN.seat,
  seat: 'parts.TruckSeat',
  dashboard: { kind: 'pickup-dashboard', default: 'pickup.UtilityDash' },
});

const driveSlots = [
  ...powertrainSlots({
    layout: 'longitudinal',
    crank: CRANK,
    engine: 'parts.Diesel',
    gearbox: 'parts.TruckAuto',
  }),
  // The differential is part of the live axle, so it stays level with the hubs.
  { ...differentialSlot({ position: [0, 'vehicle.rearHubMm / 1000', chassis.rear.z] }), specs: { axle: 'rear' } },
];

export const setup: VehicleSetup = {
  ...standing,
  ...camera,
  slots: [...wheelSlots, ...driveSlots, ...cabinSlots],
  sections: {
    body: {
      dragCoefficient: 0.43,
      frontalAreaM2: 3.05,
      frontShare: 0.55,
      cgHeightM: 0.72,
      wheelbaseM: chassis.front.z - chassis.rear.z,
    },
    // The speed is limited to the rating of mud tyres.
    drivetrain: { driven: 'all', finalDrive: 3.55, limiterKmh: 160 },
    towing: {
      slot: 'hitch/trailer',
      overhangM: chassis.rear.z - BALL_Z,
      ratingKg: 2270,
      grossKg: KERB_KG + PAYLOAD_KG,
      payloadKg: PAYLOAD_KG,
    },
  },
  paints: paintChannels({
    body: BODY.Lagoon,
    wheels: WHEELS.Silver,
    calipers: CALIPERS.Black,
    upholstery: UPHOLSTERY.Slate,
  }),
  variables: TRIM_VARIABLES,
  presets: PRESETS,
};
