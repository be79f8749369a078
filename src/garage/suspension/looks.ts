import type { Surface } from '../../modelling/model.ts';
import { BLACK, CAST, GOLD, MACHINED } from '../kit/finishes.ts';

export interface Look {
  spring: Surface;
  damper: Surface;
  arm: Surface;
  /** An air spring has none. */
  coils: number;
  /** A coilover has a narrow spring, on a threaded body with lock rings. */
  isThreaded?: boolean;
}

const coated = (colour: string): Surface => ({ material: 'satin', colour });

export const LOOKS = {
  street: { spring: coated('#33363b'), damper: coated('#222427'), arm: CAST, coils: 4 },
  sport: { spring: coated('#c21d1d'), damper: coated('#d9a915'), arm: CAST, coils: 5 },
  coilover: { spring: coated('#1f63c9'), damper: GOLD, arm: MACHINED, coils: 5, isThreaded: true },
  air: { spring: BLACK, damper: MACHINED, arm: CAST, coils: 0 },
  truck: { spring: coated('#33363b'), damper: CAST, arm: coated('#26282b'), coils: 6 },
} satisfies Record<string, Look>;
