import { plumbingNodes } from '../bay/plumbing.ts';
import type { GaragePart } from '../kit/model.ts';
import { TRIM_PARTS } from './trim-parts.ts';
import { PANEL_PARTS } from './panel-parts.ts';
import { BAY } from './engine-bay.ts';
import { shell } from './shell.ts';
import { COUPE_BODY_SLOTS } from './slots.ts';

const coupe: GaragePart = {
  identity: 'vehicles.Coupe',
  guid: 'gt2c',
  name: 'GT coupe',
  summary: 'Front-engined fastback with two seats',
  fits: ['main'],
  price: 38000,
  massKg: 760,
  slots: COUPE_BODY_SLOTS,
  shape: shell,
  shownIf: plumbingNodes(BAY),
};

export const parts: GaragePart[] = [coupe, ...PANEL_PARTS, ...TRIM_PARTS];
