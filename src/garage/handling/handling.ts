/** What the garage's parts do on a circuit. It is kept apart from their models, so that a change here bakes none again. */
import type { JsonObject, PartJson } from '../../catalog/schema.ts';
import { COUPE_CHASSIS } from '../coupe/chassis.ts';
import { HATCH_CHASSIS } from '../hatch/chassis.ts';
import type { Chassis } from '../kit/chassis.ts';
import { PICKUP_CHASSIS } from '../pickup/chassis.ts';

interface Data {
  specs?: JsonObject;
  sections?: JsonObject;
}

/** A stock body has neither lift nor downforce, so its parts' areas are against stock. */
function vehicle({ front, rear }: Chassis, frontRollShare: number): Data {
  const [frontHubsMm, rearHubsMm] = [Math.round(front.hubX * 2000), Math.round(rear.hubX * 2000)];
  const aero = { frontM2: 0, rearM2: 0, frontFloorM2: 0, rearFloorM2: 0 };
  return { sections: { aero, handling: { frontHubsMm, rearHubsMm, frontRollShare, rearReserve: 0.025 } } };
}

/** Areas times their coefficients of downforce. Those of the floor grow as the car is lowered. */
function aero(areas: Partial<Record<'frontM2' | 'rearM2' | 'frontFloorM2' | 'rearFloorM2', number>>): Data {
  return { sections: { aero: Object.fromEntries(Object.entries(areas).map(([key, area]) => [`$+${key}`, area])) } };
}

function springs(springHz: number, harshness: number, specs?: JsonObject): Data {
  return { specs, sections: { handling: { springHz, harshness } } };
}

const locking = (torqueBias: number): Data => ({ sections: { handling: { torqueBias } } });
/** The share of a brake's torque that is left when it is hot. */
const whenHot = (hotShare: number): Data => ({ specs: { hotShare } });

export const HANDLING: Record<string, Data> = {
  'vehicles.Coupe': vehicle(COUPE_CHASSIS, 0.55),
  'coupe.SportBumper': aero({ frontM2: 0.02 }),
  'coupe.RaceBumper': aero({ frontM2: 0.1 }),
  'coupe.VentedHood': aero({ frontM2: 0.04 }),
  'coupe.LipSplitter': aero({ frontFloorM2: 0.1 }),
  'coupe.RaceSplitter': aero({ frontFloorM2: 0.3 }),
  'coupe.SportSkirts': aero({ frontFloorM2: 0.01, rearFloorM2: 0.01 }),
  'coupe.RaceSkirts': aero({ frontFloorM2: 0.04, rearFloorM2: 0.04 }),
  'coupe.FinnedDiffuser': aero({ rearFloorM2: 0.07 }),
  'coupe.RaceDiffuser': aero({ frontFloorM2: 0.03, rearFloorM2: 0.16 }),
  'coupe.Ducktail': aero({ rearM2: 0.1 }),
  'coupe.TouringWing': aero({ rearM2: 0.2 }),
  'coupe.SwanNeckWing': aero({ rearM2: 0.56 }),
  'coupe.StreetSuspension': springs(1.4, 1),
  'coupe.SportSuspension': springs(1.75, 0.9),
  'coupe.Coilovers': springs(2.2, 0.6),
  'coupe.AirSuspension': springs(1.6, 1.2),

  'vehicles.Hatch': vehicle(HATCH_CHASSIS, 0.48),
  'hatch.CupBumper': aero({ frontM2: 0.09 }),
  'hatch.LouvredHood': aero({ frontM2: 0.03 }),
  'hatch.ChinLip': aero({ frontFloorM2: 0.08 }),
  'hatch.CupSplitter': aero({ frontFloorM2: 0.28 }),
  'hatch.BladeSkirts': aero({ frontFloorM2: 0.03, rearFloorM2: 0.03 }),
  'hatch.CupDiffuser': aero({ frontFloorM2: 0.02, rearFloorM2: 0.1 }),
  'hatch.TwinBladeSpoiler': aero({ rearM2: 0.09 }),
  'hatch.CupWing': aero({ rearM2: 0.28 }),
  'hatch.RallyWing': aero({ rearM2: 0.36 }),
  'hatch.RoadSuspension': springs(1.4, 1),
  'hatch.LoweredSuspension': springs(1.7, 1.1),
  'hatch.Coilovers': springs(2.2, 0.6),
  'hatch.AirSuspension': springs(1.6, 1.2),
  'hatch.GravelSuspension': springs(1.25, 0.5),

  'vehicles.Pickup': vehicle(PICKUP_CHASSIS, 0.53),
  // The stock bumper has an air dam, and an open bed lifts the tail.
  'pickup.SteelBumper': aero({ frontM2: -0.08 }),
  'pickup.TubeBumper': aero({ frontM2: -0.12 }),
  'pickup.Tonneau': aero({ rearM2: 0.12 }),
  'pickup.StandardSuspension': springs(1.4, 1.4),
  'pickup.TrailLift': springs(1.4, 1.4, { countedMm: 50 }),
  'pickup.ExpeditionLift': springs(1.45, 0.9, { countedMm: 100 }),
  'pickup.DesertCoilovers': springs(1.7, 0.5),

  'parts.LimitedSlipDiff': locking(2.5),
  'parts.QuickChangeDiff': locking(4),
  'parts.Brake300': whenHot(0.85),
  'parts.Brake320': whenHot(0.65),
  'parts.Brake340': whenHot(0.75),
  'parts.Brake350': whenHot(0.72),
  'parts.Brake380': whenHot(0.88),
  'parts.Brake410': whenHot(1),
};

export function withHandling(part: PartJson): PartJson {
  const { specs, sections } = HANDLING[part.identity] ?? {};
  return {
    ...part,
    ...(specs && { specs: { ...part.specs, ...specs } }),
    ...(sections && { sections: { ...part.sections, ...sections } }),
  };
}
