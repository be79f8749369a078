import { describe, expect, it } from 'vitest';
import { readSlots } from '../catalog/slot-tables.ts';
import { findParts } from './find-parts.ts';
import { car, catalogOf, part, slot, thrownBy } from './fixtures/catalogs.ts';

describe('the decision table', () => {
  const WISHES = { empty: '', fitting: 'other', absent: undefined, unknown: 'nil', unfitting: 'stranger' };
  const DEFAULTS = {
    empty: '',
    fitting: 'stock',
    unfitting: 'stranger',
    unknown: 'gone',
    none: 'none',
    missing: undefined,
  };
  const unusable = ['absent', 'unknown', 'unfitting'];
  const rows = [
    [['empty'], Object.keys(DEFAULTS), '', 'user-empty'],
    [['fitting'], Object.keys(DEFAULTS), 'other', 'user'],
    [unusable, ['empty'], '', 'default-empty'],
    [unusable, ['fitting'], 'stock', 'default'],
    [unusable, ['unfitting'], 'stranger', 'default'],
    [unusable, ['unknown', 'none'], '', 'default'],
    [['unfitting'], ['missing'], '', 'user'],
    [['absent', 'unknown'], ['missing'], '', undefined],
  ].flatMap(([wishes, defaults, ...result]) =>
    wishes.flatMap((wish) => defaults.map((fallback) => [wish, fallback, ...result])),
  );

  it.each(rows)('with the wish %s and the default %s gives %j by %s', (wish, fallback, chosen, method) => {
    const catalog = catalogOf([
      car([slot('s', DEFAULTS[fallback])]),
      part('stock', 's'),
      part('other', 's'),
      part('stranger', 'x'),
    ]);
    const name = WISHES[wish];
    const configs =
      name === undefined
        ? [{ parts: {} }, { partsTree: {} }, {}]
        : [
            { parts: { s: name } },
            { parts: { '/s/': name } },
            { partsTree: { children: { s: { chosenPartName: name } } } },
          ];
    for (const config of configs) {
      const { chosenPartName, decisionMethod, partPath } = findParts(catalog, config).chosenPartsTree.children.s;
      expect([chosenPartName, decisionMethod, partPath]).toEqual([chosen, method, chosen ? `/s/${chosen}` : undefined]);
    }
  });
});

const V2 = ['name', 'allowTypes', 'denyTypes', 'default', 'description'];
const axle = (name) => slot(name, 'axle', { kind: 'axle' });
const catalog = catalogOf([
  car([slot('body', 'sedan', { required: true }), axle('front'), axle('rear')]),
  part('van', 'main'),
  part('sedan', 'body', {
    slots: readSlots({ slots2: [V2, ['engine', ['motor', 'engine'], ['big'], 'v8', 'Engine']] }),
  }),
  part('wagon', 'body', { slots: readSlots({ slots: [['engine', '', 'Engine']] }) }),
  part('v8', 'engine', { slots: [] }),
  part('v12', ['engine', 'big']),
  part('i4', 'engine'),
  part('electric', 'motor'),
  part('axle', 'axle', { slots: [slot('wheel', 'steel')], sections: { nodes: [['id'], ['hub']] } }),
  part('steel', 'wheel'),
  part('alloy', 'wheel'),
]);
const mapOf = (config) => findParts(catalog, config).slotPartMap;
const wheelsOf = (config) => [mapOf(config)['/front/wheel/'], mapOf(config)['/rear/wheel/']];

describe('the root', () => {
  it('is the named part, or else the first main part', () => {
    expect([
      findParts(catalog).rootPart.identity,
      findParts(catalog, { mainPartName: 'van' }).rootPart.identity,
    ]).toEqual(['car', 'van']);
  });

  it('must exist', () => {
    expect(thrownBy(() => findParts(catalog, { mainPartName: 'bus' })).code).toBe('unknown-part');
    expect(thrownBy(() => findParts(catalogOf([]))).code).toBe('unknown-part');
  });
});

describe('a flat config', () => {
  it('applies an id to every slot with it, and a path to one', () => {
    expect(wheelsOf({ parts: { wheel: 'alloy' } })).toEqual(['alloy', 'alloy']);
    expect(wheelsOf({ parts: { '/rear/wheel/': 'alloy' } })).toEqual(['steel', 'alloy']);
  });

  it('lets the id win over the path, even if it is empty or unknown', () => {
    const rear = (wheel) => wheelsOf({ parts: { '/rear/wheel/': 'alloy', wheel } })[1];
    expect(['steel', '', 'gone'].map(rear)).toEqual(['steel', '', 'steel']);
  });

  it('reads "none" as empty under an id, and as an unknown part under a path', () => {
    expect(wheelsOf({ parts: { wheel: 'none' } })).toEqual(['', '']);
    expect(wheelsOf({ parts: { '/rear/wheel/': 'none' } })).toEqual(['steel', 'steel']);
  });

  it('keeps a choice when an ancestor that declares the same slot is swapped', () => {
    expect(mapOf({ parts: { body: 'wagon', '/body/engine/': 'i4' } })['/body/engine/']).toBe('i4');
  });

  it('ignores keys that match no slot, and may empty a core slot', () => {
    expect(mapOf({ parts: { boot: 'alloy', '/body/boot/': '' } })).toEqual(mapOf({}));
    expect(mapOf({ parts: { body: '' } })['/body/']).toBe('');
  });
});

describe('a tree config', () => {
  const chosen = (chosenPartName, children) => ({ chosenPartName, children });

  it('is followed by id, with "none" for empty', () => {
    const children = {
      front: chosen('axle', { wheel: chosen('alloy') }),
      rear: chosen('axle', { wheel: chosen('none') }),
    };
    expect(wheelsOf({ partsTree: { children } })).toEqual(['alloy', '']);
  });

  it("starts again at the root's children below a slot that has no node", () => {
    expect(wheelsOf({ partsTree: { children: { front: chosen('axle'), wheel: chosen('alloy') } } })).toEqual([
      'steel',
      'alloy',
    ]);
  });

  it('is not read beside a flat one', () => {
    expect(wheelsOf({ parts: {}, partsTree: { children: { wheel: chosen('alloy') } } })).toEqual(['steel', 'steel']);
  });

  it('can be the tree that came out before', () => {
    const first = findParts(catalog, { parts: { '/rear/wheel/': 'alloy', engine: '' } });
    expect(mapOf({ partsTree: first.chosenPartsTree })).toEqual(first.slotPartMap);
  });
});

describe('the seven results', () => {
  const found = findParts(catalog, { parts: { '/rear/wheel/': '' } });
  const steps = (journal) =>
    journal.map(({ parent, child, slot: { name } }) => `${parent.identity}.${name}=${child.identity}`);

  it('are named', () => {
    const names = 'rootPart unifyJournal unifyJournalC chosenPartsTree slotPartMap activePartsData activeParts';
    expect(Object.keys(found)).toEqual(names.split(' '));
  });

  it('hold a post-order and a pre-order journal', () => {
    const [body, engine, front, wheel, rear] = [
      'car.body=sedan',
      'sedan.engine=v8',
      'car.front=axle',
      'axle.wheel=steel',
      'car.rear=axle',
    ];
    expect(steps(found.unifyJournal)).toEqual([engine, body, wheel, front, rear]);
    expect(steps(found.unifyJournalC)).toEqual([body, engine, front, wheel, rear]);
    expect(found.unifyJournalC[0].parent).toBe(found.rootPart);
  });

  it('give the root its type for an id, and no decision', () => {
    expect(found.chosenPartsTree).toMatchObject({ id: 'main', path: '/', partPath: '/car', chosenPartName: 'car' });
    expect(found.chosenPartsTree).not.toHaveProperty('decisionMethod');
  });

  it('list suitable parts in the order of the allowed types, and as unsuitable only the denied', () => {
    expect(found.chosenPartsTree.children.body.children.engine).toEqual({
      id: 'engine',
      path: '/body/engine/',
      chosenPartName: 'v8',
      partPath: '/body/engine/v8',
      decisionMethod: 'default',
      suitablePartNames: ['electric', 'v8', 'i4'],
      unsuitablePartNames: [{ partName: 'v12', reason: expect.stringContaining("'big'") }],
      children: {},
    });
  });

  it('give children only to a part with a slot section', () => {
    expect(found.chosenPartsTree.children.front.children.wheel).not.toHaveProperty('children');
    expect(found.chosenPartsTree.children.rear.children.wheel).not.toHaveProperty('children');
  });

  it('map every slot but the root, depth first in declared order', () => {
    expect(Object.entries(found.slotPartMap).map((entry) => entry.join(''))).toEqual([
      '/body/sedan',
      '/body/engine/v8',
      '/front/axle',
      '/front/wheel/steel',
      '/rear/axle',
      '/rear/wheel/',
    ]);
  });

  it('map every built part with the root', () => {
    expect(found.activeParts).toEqual({
      '/car': 'car',
      '/body/sedan': 'sedan',
      '/body/engine/v8': 'v8',
      '/front/axle': 'axle',
      '/front/wheel/steel': 'steel',
      '/rear/axle': 'axle',
    });
  });

  it('hold a copy of each part, and another for each use of it', () => {
    expect(Object.keys(found.activePartsData)).toEqual(['car', 'sedan', 'v8', 'axle', 'steel']);
    expect(found.activePartsData.axle).toEqual(catalog.find('axle'));
    const uses = found.unifyJournal.map(({ child }) => child).filter(({ identity }) => identity === 'axle');
    const tables = [catalog.find('axle'), found.activePartsData.axle, ...uses].map(({ sections }) => sections.nodes);
    expect(new Set(tables).size).toBe(4);
  });
});
