import type { Layer } from '../../../src/assembly/livery.ts';
import { capitalised } from '../../../src/catalog/words.ts';

export const KIND_NAMES: Record<Layer['kind'], string> = {
  stripe: 'Stripe',
  split: 'Two-tone',
  shape: 'Shape',
  number: 'Number',
  text: 'Text',
  picture: 'Picture',
};

export function layerName({ kind, style, text = '' }: Layer): string {
  if (kind === 'shape' && style) return capitalised(style);
  if (kind === 'text' && text.trim()) return `“${text}”`;
  return `${KIND_NAMES[kind]} ${text}`.trim();
}
