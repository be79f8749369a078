import type { Mount, Slot } from '../../catalog/schema.ts';
import { type Frame, mountAt } from '../kit/ports.ts';

/** The width of the close-up of a gearbox or a differential, in metres. */
const VIEW_SPAN = 1;

export interface Powertrain {
  layout: 'longitudinal' | 'transverse';
  /** The centre of the bellhousing face, where engine and gearbox meet. */
  crank: Frame;
  engine: string;
  gearbox: string;
}

/**
 * Returns the engine and gearbox slots, which the bellhousing rule expects as siblings. The vehicle needs a `/hood`.
 */
export function powertrainSlots({ layout, crank, engine, gearbox }: Powertrain): Slot[] {
  const shared = { category: 'Powertrain', tags: [layout], required: true, mount: mountAt(crank) };
  return [
    {
      ...shared,
      name: 'engine',
      label: 'Engine',
      kind: 'engine',
      default: engine,
      coveredBy: ['/hood'],
      view: [0.62, 0.85, 0.8],
    },
    {
      ...shared,
      name: 'gearbox',
      label: 'Gearbox',
      kind: 'gearbox',
      default: gearbox,
      coveredBy: ['/'],
      viewSpan: VIEW_SPAN,
      // A transverse gearbox lies to the right of its engine.
      view: layout === 'transverse' ? [-0.8, 0.45, 0.8] : [1, 0.45, 0.2],
    },
  ];
}

export function differentialSlot(mount: Mount): Slot {
  const slot = { name: 'differential', label: 'Differential', category: 'Powertrain', kind: 'differential' };
  return {
    ...slot,
    default: 'parts.OpenDiff',
    required: true,
    mount,
    coveredBy: ['/'],
    viewSpan: VIEW_SPAN,
    view: [0.8, 0.4, -0.7],
  };
}
