import type { PartJson, Slot } from '../../catalog/schema.ts';

/**
 * The specs, slots, paints and presets that turn a body shell into a vehicle. A family's `vehicle.ts` exports them as
 * `setup`. They are kept out of `parts.ts` so that a new preset or paint does not bake the models again.
 */
export type VehicleSetup = Pick<
  PartJson,
  'specs' | 'sections' | 'stance' | 'paints' | 'presets' | 'variables' | 'cabin' | 'parameters' | 'sized'
> & {
  slots: Slot[];
  fits?: string[];
};

/** Slots are shown and merged in this order. It matters, because an exhaust can only modify an engine before it. */
const CATEGORIES = ['Body', 'Aero', 'Lights', 'Equipment', 'Wheels and chassis', 'Powertrain', 'Cabin'];

export function withSetup(shell: PartJson, setup: VehicleSetup): PartJson {
  const place = (slot: Slot) => CATEGORIES.indexOf(slot.category ?? '');
  const slots = [...setup.slots, ...(shell.slots ?? [])].toSorted((first, second) => place(first) - place(second));
  return { ...shell, ...setup, slots };
}
