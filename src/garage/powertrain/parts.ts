import type { GaragePart } from '../kit/model.ts';
import { differentials } from './differentials.ts';
import { electric } from './electric.ts';
import { engines } from './engines.ts';
import { gearboxes } from './gearboxes.ts';
import { induction } from './induction.ts';
import { intakes } from './intakes.ts';

export const parts: GaragePart[] = [...engines, ...induction, ...intakes, ...gearboxes, ...differentials, ...electric];
