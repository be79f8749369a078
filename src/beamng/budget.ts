import { LIMITS } from '../catalog/limits.ts';
import { counted, MOD_LIMITS } from './limits.ts';
import { ModError } from './problems.ts';

const MOST = {
  parts: LIMITS.parts,
  'slots and variables': MOD_LIMITS.slots,
  'values in its .pc, info and materials files': MOD_LIMITS.dataValues,
};

/** Counts what stays in memory while a mod is read, and stops the reading with a `ModError` as soon as it is too much. */
export class Budget {
  readonly #left: Record<keyof typeof MOST, number> = { ...MOST };

  spend(what: keyof typeof MOST, count: number): void {
    this.#left[what] -= count;
    if (this.#left[what] < 0)
      throw new ModError(`The mod has over ${counted(MOST[what])} ${what}, which is the limit.`);
  }
}
