/** The loads of a vehicle that tows, each beside its limit. */
import type { Trailer } from './car/loads.ts';
import { DRIVER_KG } from './car/performance.ts';

/** The keys of the section `towing` that the limits come from. Any of them may be unknown. */
export const TOWING_RATINGS = ['ratingKg', 'grossKg', 'payloadKg', 'hitchLimitKg', 'emptyKg', 'capacityKg'] as const;
export type TowingRatings = Partial<Record<(typeof TOWING_RATINGS)[number], number>>;

/** Both are in whole kilograms, so that they are judged as they are printed. */
export type TowingLoad = { loadKg: number | undefined; limitKg: number | undefined };
export type Towing = Record<'trailer' | 'payload' | 'hitch' | 'cargo', TowingLoad>;

function loadOf(loadKg: number | undefined, limitKg: number | undefined): TowingLoad {
  return { loadKg: loadKg && Math.max(0, Math.round(loadKg)), limitKg: limitKg && Math.round(limitKg) };
}

/** `massKg` is that of the vehicle alone. What its options add, its driver and the hitch's load all use up its payload. */
export function towingLoads(massKg: number, trailer: Trailer, ratings: TowingRatings): Towing {
  const { ratingKg, grossKg, payloadKg, hitchLimitKg, emptyKg, capacityKg } = ratings;
  const hitchKg = trailer.massKg * trailer.hitchShare;
  return {
    trailer: loadOf(trailer.massKg, ratingKg),
    payload: loadOf(grossKg && payloadKg && massKg + DRIVER_KG + hitchKg - (grossKg - payloadKg), payloadKg),
    hitch: loadOf(hitchKg, hitchLimitKg),
    cargo: loadOf(emptyKg && trailer.massKg - emptyKg, capacityKg),
  };
}
