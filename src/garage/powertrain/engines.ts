import type { Slot } from '../../catalog/schema.ts';
import type { GaragePart } from '../kit/model.ts';
import { BLACK, BLUE, CAST, GOLD, POLISHED, RED } from '../kit/finishes.ts';
import { mountAt } from '../kit/ports.ts';
import { inductionFrame } from './connections.ts';
import { ENGINES } from './dimensions.ts';
import { type Inline, inlineModel } from './inline.ts';
import { LEFT_BANK_NODES, RIGHT_BANK_NODES } from './manifolds.ts';
import { crossRam, sculptedPlenum, twinPlenums, type Vee, veeModel } from './vee.ts';

interface Engine extends Pick<GaragePart, 'identity' | 'guid' | 'name' | 'price' | 'massKg' | 'tags'> {
  /** The words that follow the power in the part's summary. */
  highlight: string;
  bellhousing: string;
  /** The [rpm, Nm] points without boost. The last one is at the redline. */
  torqueCurve: [number, number][];
  induction: Pick<Slot, 'kind' | 'tags' | 'default'>;
  layout: Vee | Inline;
}

/** The width of the close-up of a turbo or its intake, in metres. */
const INDUCTION_SPAN = 0.8;

function engine({ highlight, bellhousing, torqueCurve, induction, layout, ...part }: Engine): GaragePart {
  const powerKw = Math.round(Math.max(...torqueCurve.map(([rpm, torque]) => (rpm * torque) / 9549)));
  const redlineRpm = Math.max(...torqueCurve.map(([rpm]) => rpm));
  return {
    tags: ['longitudinal'],
    ...part,
    summary: `${powerKw} kW${induction.default ? ' before boost' : ''} · ${highlight}`,
    fits: ['engine'],
    specs: { bellhousing, heightMm: layout.heightMm },
    sections: { engine: { torqueCurve, redlineRpm, torqueScale: 1 } },
    slots: [
      {
        name: 'turbo',
        label: 'Forced induction',
        ...induction,
        viewSpan: INDUCTION_SPAN,
        mount: mountAt(inductionFrame(layout)),
      },
    ],
    shownIf: { ...LEFT_BANK_NODES, ...('lean' in layout && RIGHT_BANK_NODES) },
    shape: () => ('lean' in layout ? veeModel(layout) : inlineModel(layout)),
    pictureFrom: ['lean' in layout ? 0.8 : -0.9, 0.75, 1],
  };
}

// prettier-ignore
export const engines: GaragePart[] = [
  engine({
    identity: 'parts.V6', guid: '4hmf', name: '3.8 V6', highlight: '7,400 rpm', price: 9800, massKg: 172,
    bellhousing: 'V-series', induction: { kind: ['turbo', 'blower'] },
    torqueCurve: [[1000, 270], [2500, 370], [4000, 420], [5200, 435], [7000, 396], [7400, 365]],
    layout: { ...ENGINES.V6, cover: RED, coils: BLACK, manifold: sculptedPlenum },
  }),
  engine({
    identity: 'parts.V8', guid: '8now', name: '5.2 V8', highlight: 'cross-ram intake', price: 15500, massKg: 208,
    bellhousing: 'V-series', induction: { kind: ['turbo', 'blower'] },
    torqueCurve: [[1000, 380], [2500, 500], [4500, 570], [5500, 560], [6800, 505], [7200, 460]],
    layout: { ...ENGINES.V8, cover: BLUE, coils: BLACK, manifold: crossRam },
  }),
  engine({
    identity: 'parts.StraightSix', guid: 'tr77', name: '3.2 straight-six', highlight: '8,000 rpm', price: 8900, massKg: 186,
    bellhousing: 'I-series', induction: { kind: 'turbo', tags: ['single-turbo'] },
    torqueCurve: [[1000, 230], [2500, 315], [4900, 370], [6500, 355], [7700, 322], [8000, 300]],
    layout: { ...ENGINES.StraightSix, cover: BLACK, coils: RED, intake: POLISHED },
  }),
  engine({
    identity: 'parts.V12', guid: 'pphj', name: '6.0 V12', highlight: '8,500 rpm', price: 42000, massKg: 252,
    bellhousing: 'GT', induction: { kind: 'turbo', tags: ['twin-turbo'] },
    torqueCurve: [[1000, 400], [3000, 570], [5800, 680], [7000, 655], [8200, 595], [8500, 555]],
    layout: { ...ENGINES.V12, cover: RED, coils: BLACK, manifold: twinPlenums },
  }),
  engine({
    identity: 'parts.Four', guid: 'okx6', name: '2.0 turbo four', highlight: 'broad torque', price: 5600, massKg: 128,
    tags: ['longitudinal', 'transverse'],
    bellhousing: 'Compact', induction: { kind: 'turbo', tags: ['compact-turbo'], default: 'parts.Turbo' },
    torqueCurve: [[1000, 150], [2000, 270], [4500, 278], [5500, 255], [6500, 216], [6800, 195]],
    layout: { ...ENGINES.Four, cover: RED, coils: BLACK, intake: BLACK },
  }),
  engine({
    identity: 'parts.RaceFour', guid: '4cnt', name: '2.4 race four', highlight: '9,000 rpm', price: 12400, massKg: 112,
    tags: ['longitudinal', 'transverse'],
    bellhousing: 'Compact', induction: { kind: 'turbo', tags: ['compact-turbo'] },
    torqueCurve: [[1000, 140], [3000, 220], [5500, 280], [7000, 290], [8600, 255], [9000, 232]],
    layout: { ...ENGINES.RaceFour, cover: GOLD, coils: RED, intake: POLISHED, isRace: true },
  }),
  engine({
    identity: 'parts.Diesel', guid: 'r7rd', name: '3.0 turbodiesel', highlight: 'low-speed torque', price: 8200, massKg: 238,
    bellhousing: 'Truck', induction: { kind: 'turbo', tags: ['single-turbo'], default: 'parts.Turbo' },
    torqueCurve: [[1000, 290], [1600, 450], [2600, 450], [3500, 385], [4200, 300], [4500, 250]],
    layout: { ...ENGINES.Diesel, cover: CAST, coils: BLACK, intake: BLACK },
  }),
];
