import { use } from 'react';
import { ExactValuesContext, inUnits, useUnits } from './units.ts';

/** Shows a catalog's text in the user's units. */
export function InUnits({ children }: { children: string | undefined }) {
  const [units, exactValues] = [useUnits(), use(ExactValuesContext)];
  return children && inUnits(children, units, exactValues);
}
