import type { PartJson, Slot } from '../../catalog/schema.ts';

/**
 * What makes a body shell a vehicle. A family's `vehicle.ts` exports it as `outfit`. It stands apart from `parts.ts`
 * so that a new preset or paint bakes no model again.
 */
export type Outfit = Pick<PartJson, 'specs' | 'sections' | 'stance' | 'paints' | 'presets' | 'variables' | 'cabin'> & {
  slots: Slot[];
  fits?: string[];
};

/** The order on screen, and so of merging: an exhaust can modify only an engine that came before it. */
const CATEGORIES = ['Body', 'Aero', 'Lights', 'Equipment', 'Wheels and chassis', 'Powertrain', 'Cabin'];

export function withOutfit(shell: PartJson, outfit: Outfit): PartJson {
  const place = (slot: Slot) => CATEGORIES.indexOf(slot.category ?? '');
  const slots = [...outfit.slots, ...(shell.slots ?? [])].toSorted((first, second) => place(first) - place(second));
  return { ...shell, ...outfit, slots };
}
