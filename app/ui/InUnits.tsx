import { inUnits, useUnits } from './units.ts';

/** Shows a catalog's text in the user's units. */
export function InUnits({ children }: { children: string }) {
  return inUnits(children, useUnits());
}
