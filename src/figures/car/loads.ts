/** How the mass of a vehicle and its trailer rests on the axles. */

export interface Trailer {
  /** With all that it carries. */
  massKg: number;
  /** The share of that mass that rests on the hitch. The trailer's own wheels take the rest. */
  hitchShare: number;
  /** The distance from the rear axle back to the hitch. */
  overhangM: number;
  /** The force of the trailer's brakes, as a share of the weight on its wheels. */
  brakingG: number;
}

export interface Masses {
  /** The mass without the driver and the trailer. */
  massKg: number;
  frontShare: number;
  wheelbaseM: number;
  trailer?: Trailer;
}

export function combinedKg({ massKg, trailer }: Masses): number {
  return massKg + (trailer?.massKg ?? 0);
}

/** The hitch lies behind the rear axle, so its load presses that axle down and lifts the front one. */
export function axleLoadsKg({ massKg, frontShare, wheelbaseM, trailer }: Masses, payloadKg = 0) {
  const own = massKg + payloadKg;
  const hitchKg = trailer ? trailer.massKg * trailer.hitchShare : 0;
  const front = Math.max(0, own * frontShare - (trailer ? (hitchKg * trailer.overhangM) / wheelbaseM : 0));
  return { front, rear: own + hitchKg - front };
}

/** Returns the force of a trailer's brakes, as the mass whose weight it equals. */
export function trailerBrakingKg({ trailer }: Masses): number {
  return trailer ? trailer.massKg * (1 - trailer.hitchShare) * trailer.brakingG : 0;
}
