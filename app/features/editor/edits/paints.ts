import type { PaintChannel, PartJson } from '../../../../src/catalog/schema.ts';
import { inWords } from '../geometry/pieces.ts';
import { changePart, freeName, patched, unlessEmpty, type Edit } from './edit.ts';

const SWATCHES: PaintChannel['swatches'] = [
  { name: 'White', colour: '#eeeeec', finish: 'gloss' },
  { name: 'Silver', colour: '#b4b8bd', finish: 'metallic' },
  { name: 'Graphite', colour: '#44484e', finish: 'metallic' },
  { name: 'Black', colour: '#111214', finish: 'gloss' },
  { name: 'Red', colour: '#b5121b', finish: 'gloss' },
  { name: 'Orange', colour: '#e8620c', finish: 'pearl' },
  { name: 'Yellow', colour: '#f0b90b', finish: 'gloss' },
  { name: 'Green', colour: '#1b5a3a', finish: 'metallic' },
  { name: 'Blue', colour: '#17479e', finish: 'metallic' },
  { name: 'Sand', colour: '#b9a582', finish: 'matte' },
];

/**
 * Adds a material to the paint channel that `joins` names, or else to a new one. A channel with no materials left is
 * removed.
 */
export function paintMaterial({ identity }: PartJson, material: string, wish: { joins: string } | false): Edit {
  return changePart(identity, ({ paints = [] }) => {
    const kept = paints
      .map((channel) => {
        const others = channel.materials.filter((other) => other !== material);
        return { ...channel, materials: wish && wish.joins === channel.name ? [...others, material] : others };
      })
      .filter(({ materials }) => materials.length > 0);
    const names = kept.map(({ name }) => name);
    if (!wish || names.includes(wish.joins)) return { paints: unlessEmpty(kept) };
    const label = kept.length === 0 ? 'Body' : inWords(material);
    return { paints: [...kept, { name: freeName(label, names), label, materials: [material], swatches: SWATCHES }] };
  });
}

export function changePaint({ identity }: PartJson, name: string, fields: Partial<PaintChannel>): Edit {
  return changePart(identity, ({ paints }) => ({
    paints: paints?.map((channel) => (channel.name === name ? patched(channel, fields) : channel)),
  }));
}
