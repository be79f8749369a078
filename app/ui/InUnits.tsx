import { inUnits } from './units.ts';
import { usePreferences } from '../features/preferences/preferences.ts';

/** A catalog's text, in the visitor's units. */
export function Worded({ children }: { children: string }) {
  return inUnits(
    children,
    usePreferences(({ units }) => units),
  );
}
