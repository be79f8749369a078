import { plumbingNodes } from '../bay/plumbing.ts';
import type { GaragePart } from '../kit/model.ts';
import { BODY_PARTS } from './body-parts.ts';
import { CABIN_PARTS } from './cabin-parts.ts';
import { CHASSIS_PARTS } from './chassis-parts.ts';
import { BAY } from './engine-bay.ts';
import { shell } from './shell.ts';
import { SHELL_SLOTS } from './slots.ts';
import { TRIM_PARTS } from './trim-parts.ts';

const HATCH: GaragePart = {
  identity: 'vehicles.Hatch',
  guid: 'h3dr',
  name: 'Hot hatch',
  summary: 'Three doors, four seats and a wheel at each corner',
  fits: ['main'],
  price: 11500,
  massKg: 590,
  slots: SHELL_SLOTS,
  shape: shell,
  shownIf: plumbingNodes(BAY),
};

export const parts: GaragePart[] = [HATCH, ...BODY_PARTS, ...TRIM_PARTS, ...CHASSIS_PARTS, ...CABIN_PARTS];
