import type { Preset } from '../../catalog/schema.ts';
import { BODY, CALIPERS, UPHOLSTERY, WHEELS } from '../setup/paints.ts';
import { brakes, doors, seats, wheels } from '../setup/presets.ts';

/** Adds the prefix `hatch.` to each chosen part. */
function own(choices: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(choices).map(([path, name]) => [path, `hatch.${name}`]));
}

const CUP: Preset = {
  name: 'Cup racer',
  summary: 'Semi-slicks, a cage and a swan-neck wing',
  config: {
    ...wheels('parts.Race6_17', { spacer: 'parts.Spacer25' }),
    ...brakes('parts.Brake340'),
    ...seats('parts.WingedSeat', { harness: 'parts.SixPointHarness' }),
    ...doors('hatch.CompetitionDoor', { mirror: 'hatch.CupMirror' }),
    ...own({
      front_bumper: 'CupBumper',
      'front_bumper/splitter': 'CupSplitter',
      hood: 'LouvredHood',
      fenders: 'FlaredFenders',
      rear_bumper: 'VentedRearBumper',
      'rear_bumper/diffuser': 'CupDiffuser',
      skirts: 'BladeSkirts',
      roof: 'StripedRoof',
      tailgate: 'LightTailgate',
      'tailgate/wing': 'CupWing',
      taillights: 'ArrowTaillights',
      suspension: 'Coilovers',
      'drivetrain/exhaust': 'CentreExhaust',
      dashboard: 'RallyDash',
      cage: 'RallyCage',
    }),
    'drivetrain/engine': 'parts.RaceFour',
    'drivetrain/gearbox': 'parts.Transaxle7',
    rear_cabin: false,
  },
  vars: { rideFrontMm: -30, rideRearMm: -35, camberFrontDeg: -3.5, camberRearDeg: -1.5 },
  paints: {
    body: BODY['Signal red'],
    stripes: BODY.Glacier,
    wheels: WHEELS.White,
    calipers: CALIPERS.Yellow,
    upholstery: UPHOLSTERY.Ebony,
  },
};

const RALLY: Preset = {
  name: 'Rally',
  summary: 'Four-wheel drive, box arches and a pod of lamps',
  config: {
    ...wheels('parts.Rally_15', { spacer: 'parts.Spacer25' }),
    ...brakes('parts.Brake300'),
    ...seats('parts.BucketSeat'),
    ...doors('hatch.CompetitionDoor'),
    ...own({
      drivetrain: 'RallyDrive',
      'drivetrain/exhaust': 'RallyExhaust',
      suspension: 'GravelSuspension',
      mud_flaps: 'RallyFlaps',
      front_bumper: 'RallyBumper',
      'front_bumper/splitter': 'SumpGuard',
      'hood/lamp_pod': 'LampPod',
      hood: 'LouvredHood',
      'rear_bumper/diffuser': 'TankGuard',
      fenders: 'BoxFenders',
      skirts: 'SillGuards',
      roof: 'ScoopRoof',
      'tailgate/wing': 'RallyWing',
      headlights: 'RallyHeadlights',
      dashboard: 'RallyDash',
      cage: 'RallyCage',
      rear_cabin: 'SpareWheel',
    }),
    'drivetrain/engine/turbo': 'parts.HybridTurbo',
    driver: 'parts.RallyDriver',
    'driver/head': 'parts.RallyHelmet',
  },
  vars: { limiterKmh: 160, windowTint: 35 },
  paints: {
    body: BODY.Glacier,
    stripes: BODY['Riviera blue'],
    accent: BODY.Midnight,
    wheels: WHEELS.Gold,
    upholstery: UPHOLSTERY.Navy,
    suit: BODY['Riviera blue'],
  },
};

const ELECTRIC: Preset = {
  name: 'Electric',
  summary: '250 kW, pixel lamps and a glass roof',
  config: {
    ...wheels('parts.Aero_18'),
    ...brakes('parts.Brake350', 'front'),
    ...seats('parts.ComfortSeat'),
    ...doors('hatch.RoadDoor', { mirror: 'hatch.CameraMirror' }),
    ...own({
      drivetrain: 'ElectricDrive',
      front_bumper: 'AeroBumper',
      hood: 'LowHood',
      roof: 'PanoramicRoof',
      headlights: 'PixelHeadlights',
      taillights: 'PixelTaillights',
      dashboard: 'LoungeDash',
    }),
    'drivetrain/motor': 'parts.Motor250',
  },
  paints: {
    body: BODY.Lagoon,
    accent: BODY.Glacier,
    wheels: WHEELS.Silver,
    calipers: CALIPERS.Acid,
    upholstery: UPHOLSTERY.Ivory,
  },
};

const STANCE: Preset = {
  name: 'Stance',
  summary: 'On air, with box arches filled to the lip',
  config: {
    ...wheels('parts.DeepDish_17', { spacer: 'parts.Spacer25' }),
    ...seats('parts.ClassicSeat'),
    ...own({
      suspension: 'AirSuspension',
      fenders: 'BoxFenders',
      skirts: 'BladeSkirts',
      'front_bumper/splitter': 'ChinLip',
      hood: 'ScoopHood',
      tailgate: 'LouvredTailgate',
      'tailgate/wing': 'TwinBladeSpoiler',
      'drivetrain/exhaust': 'CentreExhaust',
      rear_cabin: 'AirTank',
    }),
    'dashboard/steering_wheel': 'parts.WoodSteering',
  },
  vars: { rideFrontMm: -60, rideRearMm: -60, camberFrontDeg: -4, camberRearDeg: -4, windowTint: 80 },
  paints: { body: BODY.Amethyst, wheels: WHEELS.Silver, calipers: CALIPERS.Silver, upholstery: UPHOLSTERY.Cognac },
};

export const PRESETS = [CUP, RALLY, ELECTRIC, STANCE];
