import type { Preset } from '../../catalog/schema.ts';
import { hubHeight } from '../kit/chassis.ts';
import { cabin } from '../setup/cabin.ts';
import type { VehicleSetup } from '../setup/vehicle-setup.ts';
import { BODY, CALIPERS, paintChannels, TRIM_VARIABLES, UPHOLSTERY, WHEELS } from '../setup/paints.ts';
import { differentialSlot, powertrainSlots } from '../setup/powertrain.ts';
import { brakes, doors, seats, wheels } from '../setup/presets.ts';
import { runningGear } from '../setup/running-gear.ts';
import { COUPE_CHASSIS as CHASSIS, CRANK } from './chassis.ts';

const gear = runningGear({
  chassis: CHASSIS,
  lipMm: 378,
  payloadKg: 250,
  wheel: 'parts.Twin5_20',
  brake: 'parts.Brake350',
  suspension: { kind: 'coupe-suspension', default: 'coupe.StreetSuspension' },
});

const inside = cabin({
  seatAt: [0.38, 0.2, -0.42],
  seat: 'parts.SportSeat',
  dashboard: { kind: 'coupe-dashboard', default: 'coupe.TouringDash' },
  cageKind: 'coupe-cage',
});

const PRESETS: Preset[] = [
  {
    name: 'Grand tourer',
    summary: 'A V12, a glass roof and ivory leather',
    config: {
      ...wheels('parts.Turbine_20'),
      ...brakes('parts.Brake380'),
      ...seats('parts.ComfortSeat'),
      engine: 'parts.V12',
      gearbox: 'parts.DualClutch7',
      hood: 'coupe.BulgeHood',
      roof: 'coupe.GlassRoof',
      headlights: 'coupe.MatrixHeadlights',
      exhaust: 'coupe.QuadExhaust',
      'dashboard/steering_wheel': 'parts.WoodSteering',
    },
    paints: { body: BODY['Racing green'], upholstery: UPHOLSTERY.Ivory, calipers: CALIPERS.Silver },
  },
  {
    name: 'Track day',
    summary: 'Wing, cage, semi-slicks and a turbo V8',
    config: {
      ...wheels('parts.Mesh_20', { tyre: 'parts.SemiSlick255_35R20' }),
      ...brakes('parts.Brake410'),
      ...seats('parts.WingedSeat', { harness: 'parts.SixPointHarness' }),
      ...doors('coupe.LightweightDoor', { mirror: 'coupe.AeroMirror' }),
      suspension: 'coupe.Coilovers',
      engine: 'parts.V8',
      'engine/turbo': 'parts.TwinTurbo',
      gearbox: 'parts.Sequential6',
      differential: 'parts.LimitedSlipDiff',
      front_bumper: 'coupe.RaceBumper',
      'front_bumper/splitter': 'coupe.RaceSplitter',
      rear_bumper: 'coupe.VentedRearBumper',
      'rear_bumper/diffuser': 'coupe.RaceDiffuser',
      hood: 'coupe.VentedHood',
      roof: 'coupe.DoubleBubbleRoof',
      skirts: 'coupe.RaceSkirts',
      wing: 'coupe.SwanNeckWing',
      exhaust: 'coupe.CentreExhaust',
      dashboard: 'coupe.RaceDash',
      cage: 'coupe.FullCage',
      driver: 'parts.RaceDriver',
      'driver/head': 'parts.FullFaceHelmet',
    },
    paints: { body: BODY['Riviera blue'], stripes: BODY.Glacier, wheels: WHEELS.Gold, upholstery: UPHOLSTERY.Ebony },
  },
  {
    name: 'Widebody',
    summary: 'Deep dishes, on air, an inch off the ground',
    config: {
      ...wheels('parts.Star_20', { spacer: 'parts.Spacer15' }),
      ...brakes('parts.Brake380'),
      ...seats('parts.BucketSeat'),
      suspension: 'coupe.AirSuspension',
      fenders: 'coupe.WideFenders',
      skirts: 'coupe.SportSkirts',
      front_bumper: 'coupe.SportBumper',
      'front_bumper/splitter': 'coupe.LipSplitter',
      'rear_bumper/diffuser': 'coupe.FinnedDiffuser',
      wing: 'coupe.Ducktail',
      taillights: 'coupe.BladeTaillights',
      exhaust: 'coupe.QuadExhaust',
    },
    vars: { rideFrontMm: -45, rideRearMm: -45, windowTint: 85 },
    paints: { body: BODY.Midnight, wheels: WHEELS.Bronze, calipers: CALIPERS.Acid, upholstery: UPHOLSTERY.Oxblood },
  },
  {
    name: 'Street machine',
    summary: 'A blown V8 through the hood',
    config: {
      ...wheels('parts.DeepDish_19'),
      ...seats('parts.ClassicSeat'),
      ...doors('coupe.StandardDoor', { mirror: 'coupe.BulletMirror' }),
      engine: 'parts.V8',
      'engine/turbo': 'parts.Blower',
      'engine/turbo/intake': 'parts.BlowerScoop',
      gearbox: 'parts.Sequential6',
      hood: 'coupe.CutOutHood',
      fenders: 'coupe.FlaredFenders',
      headlights: 'coupe.HaloHeadlights',
      taillights: 'coupe.RoundTaillights',
      wing: 'coupe.TouringWing',
      'dashboard/steering_wheel': 'parts.DeepDishSteering',
    },
    paints: { body: BODY.Sulphur, stripes: BODY.Obsidian, calipers: CALIPERS.Red, upholstery: UPHOLSTERY.Ebony },
  },
];

export const setup: VehicleSetup = {
  ...gear,
  ...inside,
  fits: ['main', 'cargo'],
  slots: [
    ...gear.slots,
    ...powertrainSlots({
      layout: 'longitudinal',
      crank: CRANK,
      engine: 'parts.V6',
      gearbox: 'parts.Manual6',
    }),
    differentialSlot({ position: [0, hubHeight(CHASSIS), CHASSIS.rear.z] }),
    ...inside.slots,
  ],
  sections: {
    body: {
      dragCoefficient: 0.32,
      frontalAreaM2: 2.05,
      frontShare: 0.51,
      cgHeightM: 0.46,
      wheelbaseM: CHASSIS.front.z - CHASSIS.rear.z,
    },
    drivetrain: { driven: 'rear', finalDrive: 3.55 },
  },
  paints: paintChannels({
    body: BODY.Carmine,
    wheels: WHEELS.Silver,
    calipers: CALIPERS.Yellow,
    upholstery: UPHOLSTERY.Cognac,
  }),
  variables: TRIM_VARIABLES,
  presets: PRESETS,
};
