import type { Slot } from '../../catalog/schema.ts';
import { ofKind } from '../body/kind.ts';
import type { GaragePart } from '../kit/model.ts';
import { carTrailer, DECK } from './car-trailer.ts';
import { ramps, stoneGuard, tongueBox, tyreRack } from './options.ts';

const category = 'Equipment';
const EMPTY_KG = 590;

const SLOTS: Slot[] = [
  {
    name: 'cargo',
    kind: 'cargo',
    label: 'Carried vehicle',
    category,
    view: [1, 0.35, 0.5],
    marker: [0, 0.3, 0],
    mount: { position: [0, DECK.y, DECK.loadZ] },
  },
  { name: 'rack', kind: 'trailer-rack', label: 'Tyre rack', category, view: [1, 0.35, 0.6], marker: [0, 1.4, -1.2] },
  {
    name: 'front',
    kind: 'trailer-front',
    label: 'Guard or box',
    category,
    view: [1, 0.4, 0.7],
    marker: [0, 0.7, -0.85],
  },
  {
    name: 'ramps',
    kind: 'trailer-ramps',
    label: 'Ramps',
    category,
    view: [0.8, 0.4, -1],
    marker: [0, DECK.y, DECK.backZ],
  },
];

export const parts: GaragePart[] = [
  ...ofKind({ fits: ['trailer'], pictureFrom: [1, 0.55, 0.7] }, [
    {
      identity: 'trailer.CarTrailer',
      guid: '73de',
      name: 'Car trailer',
      summary: 'Tandem axle · 4.7 m deck · carries 1,650 kg',
      price: 6400,
      massKg: EMPTY_KG,
      shape: carTrailer,
      slots: SLOTS,
      sections: {
        body: { '$+dragCoefficient': 0.09 },
        towing: { hitchShare: 0.1, brakingG: 0.5, emptyKg: EMPTY_KG, capacityKg: 1650 },
      },
    },
  ]),
  ...ofKind({ fits: ['trailer-rack'] }, [
    {
      identity: 'trailer.TyreRack',
      guid: 'rrk5',
      name: 'Tyre rack',
      summary: 'With a set of four slicks',
      price: 1650,
      massKg: 58,
      shape: tyreRack,
    },
  ]),
  ...ofKind({ fits: ['trailer-front'] }, [
    {
      identity: 'trailer.StoneGuard',
      guid: 'ef0t',
      name: 'Stone guard',
      summary: 'An alloy shield for the nose of the load',
      price: 720,
      massKg: 19,
      shape: stoneGuard,
    },
    {
      identity: 'trailer.TongueBox',
      guid: 'zw7m',
      name: 'Drawbar box',
      summary: 'Lockable, for straps and tools',
      price: 340,
      massKg: 14,
      shape: tongueBox,
    },
  ]),
  ...ofKind({ fits: ['trailer-ramps'], pictureFrom: [0.8, 0.6, -1] }, [
    {
      identity: 'trailer.Ramps',
      guid: 'x8rc',
      name: 'Loading ramps',
      summary: '2 m, alloy · shown lowered',
      price: 480,
      massKg: 32,
      shape: ramps,
    },
  ]),
];
