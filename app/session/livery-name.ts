import type { Livery } from '../../src/assembly/livery.ts';
import { capitalised } from '../../src/catalog/words.ts';

/** Names a livery by its ready-made design and the number of its own layers, such as "Sprint and 2 layers". */
export function liveryName({ design = '', layers: { length } = [] }: Livery = {}): string {
  const own = length > 0 && `${length} layer${length > 1 ? 's' : ''}`;
  return [capitalised(design.replace(/\(.*/s, '')), own].filter(Boolean).join(' and ') || 'None';
}
