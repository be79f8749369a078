import { DUSK } from './dusk.ts';
import { NIGHT } from './night.ts';
import { STUDIO } from './studio.ts';

export const PLACES = { studio: STUDIO, dusk: DUSK, night: NIGHT };

export type PlaceName = keyof typeof PLACES;
