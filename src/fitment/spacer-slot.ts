import type { Slot } from '../catalog/schema.ts';

/** Every wheel gets this slot. The spacer lies behind the wheel's mounting face, and moves that face outward. */
export const SPACER_SLOT: Slot = {
  name: 'spacer',
  label: 'Spacer',
  kind: 'spacer',
  coveredBy: ['..', '../tyre'],
  keepsCover: true,
  mount: { position: ['-(part.thicknessMm or 0) / 1000', 0, 0] },
  marker: [0.07, 0, 0],
};
