import { describe, expect, it } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { demoSource, part, slot } from '../assembly/fixtures/catalogs.ts';
import { parseCatalog } from '../catalog/catalog.ts';
import { differencesBetween } from './differences.ts';

const source = demoSource();
const truck = part('truck', 'main', { slots: [slot('bed', undefined, { kind: 'main' }), slot('roof')] });
const catalog = parseCatalog({ ...source, parts: [...source.parts, truck] });

function between(first, second) {
  const brief = (value) => value?.identity ?? value?.colour ?? value;
  return differencesBetween(first.snapshot, second.snapshot).map((each) => [
    each.kind,
    [each.scope, each.key].filter(Boolean).join(' > '),
    brief(each.first),
    brief(each.second),
  ]);
}
const pair = (vehicle = 'car') => [new Assembly(catalog, vehicle), new Assembly(catalog, vehicle)];

describe('differences between builds', () => {
  it('are none for a default that was chosen, or a dormant entry', () => {
    const [first, second] = pair();
    second.load({ ...second.build, config: { wing: 'Ducktail', 'engine/battery': 'Battery' } });
    expect(between(first, second)).toEqual([]);
  });

  it('list parts in the order of the tree, with the slots that only one side has', () => {
    const [first, second] = pair();
    first.configure({ 'engine/turbo': 'Turbo', wing: false });
    second.configure({ left: 'Alloy', engine: 'Motor' });
    expect(between(first, second)).toEqual([
      ['part', 'left', 'Steel', 'Alloy'],
      ['part', 'left/tyre', 'Road17', 'Road19'],
      ['part', 'engine', 'V8', 'Motor'],
      ['part', 'engine/battery', undefined, 'Battery'],
      ['part', 'engine/turbo', 'Turbo', undefined],
      ['part', 'wing', undefined, 'Ducktail'],
      ['variable', 'boost', 1, undefined],
    ]);
  });

  it('give paints as they show, and values as they are clamped', () => {
    const [first, second] = pair();
    const config = { 'engine/turbo': 't1' };
    first.load({
      ...first.build,
      config,
      vars: { boost: 2 },
      paints: { body: { colour: '#AA0000', finish: 'gloss' } },
    });
    second.load({ ...second.build, config, vars: { boost: 9 } });
    expect(between(first, second)).toEqual([]);
    second.load({ ...second.build, vars: {}, paints: { body: { colour: '#0000aa', finish: 'gloss' } } });
    expect(between(first, second)).toEqual([
      ['paint', 'body', '#AA0000', '#0000aa'],
      ['paint', 'stripes', '#AA0000', '#0000aa'],
      ['variable', 'boost', 2, 1],
    ]);
  });

  it('reach into carried builds, and name a carried vehicle once', () => {
    const [first, second] = pair('truck');
    second.fill('bed', 'car');
    expect(between(first, second).slice(0, 2)).toEqual([
      ['part', 'bed', undefined, 'car'],
      ['part', 'bed > left', undefined, 'Steel'],
    ]);
    first.fill('bed', 'car');
    second.at('bed').fill('wing', 'SwanNeck');
    expect(between(first, second)).toEqual([['part', 'bed > wing', 'Ducktail', 'SwanNeck']]);
  });

  it('start with the vehicle where that differs', () => {
    expect(between(pair()[0], pair('truck')[0])[0]).toEqual(['part', '', 'car', 'truck']);
  });
});
