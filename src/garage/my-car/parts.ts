import type { GaragePart } from '../kit/model.ts';
import { frameModel } from './frame.ts';

export const parts: GaragePart[] = [
  {
    identity: 'vehicles.MyCar',
    guid: 'mine',
    name: 'My car',
    summary: 'Type its stock sizes, and see what fits it',
    fits: ['main'],
    tags: ['owned', 'my-car'],
    shape: frameModel,
  },
];
