import { describe, expect, it } from 'vitest';
import {
  Assembly,
  decodeLink,
  differencesBetween,
  encodeLink,
  parseCatalog,
  partsCsv,
  readBuildFile,
  writeBuildFile,
} from '../index.ts';
import { formatOf, mergeBuilds } from './build-fields.ts';

const length = { name: 'lengthMm', label: 'Length', unit: 'mm', min: 900, max: 1800, step: 10 };
const source = (bar = {}) => ({
  format: 2,
  id: 'vans',
  families: {
    van: { parameters: [{ ...length, name: 'roofMm', label: 'Roof' }], sized: { name: '{kind} {part.roofMm}' } },
  },
  rules: [
    {
      id: 'span',
      for: ['box'],
      stage: 'mount',
      severity: 'block',
      require: 'parent.lengthMm >= part.spanMm',
      message: 'Too short',
    },
    {
      id: 'load',
      for: ['box'],
      stage: 'mount',
      severity: 'block',
      require: 'parent.gauge >= part.needsGauge',
      message: 'Too thin',
    },
    {
      id: 'overhang',
      for: ['bar'],
      severity: 'caution',
      require: 'part.lengthMm <= vehicle.roofMm',
      message: 'It overhangs',
    },
  ],
  parts: [
    {
      identity: 'Van',
      fits: ['main'],
      price: 0,
      specs: { roofMm: 1500 },
      family: 'van',
      sized: { values: { kind: "'Van'" } },
      slots: [{ name: 'roof', kind: 'bar', default: 'Bar' }],
    },
    { identity: 'Ferry', fits: ['main'], slots: [{ name: 'deck', kind: 'main', default: 'Van' }] },
    {
      identity: 'Bar',
      guid: 'b',
      name: 'Bar',
      sku: 'B-1200',
      fits: ['bar'],
      price: 60,
      massKg: 3,
      specs: { lengthMm: 1200, gauge: 1 },
      parameters: [
        length,
        { name: 'gauge', min: 1, max: 4, step: 1 },
        { name: 'coat', choices: ['(raw)', 'black'], optional: true },
      ],
      sized: {
        specs: { endMm: 'part.lengthMm / 2' },
        price: 'listed.price * part.lengthMm / listed.lengthMm',
        massKg: 'part.lengthMm / 400',
        slots: { end: { default: "part.lengthMm > 1500 and 'Flag'" } },
      },
      slots: [
        { name: 'box', kind: 'box' },
        { name: 'end', kind: 'flag', mount: { position: ['(parent.endMm or 600) / 1000', 0, 0] } },
      ],
      ...bar,
    },
    { identity: 'Flag', fits: ['flag'] },
    { identity: 'Box', fits: ['box'], specs: { spanMm: 1435, needsGauge: 3 } },
  ],
});
const catalog = parseCatalog(source());
const vanWith = (roof) => {
  const van = new Assembly(catalog, 'Van');
  van.fill('roof', roof);
  return van;
};

describe('a reference to a size', () => {
  it('gives the specs, price, mass, name, defaults and mounts of that size', () => {
    const { snapshot } = vanWith('Bar(1600)');
    expect(snapshot.at('roof').fill.part).toMatchObject({
      guid: 'b(1600)',
      sizeOf: 'b',
      name: 'Bar (1600)',
      price: 80,
      massKg: 4,
      specs: { lengthMm: 1600, gauge: 1, endMm: 800 },
    });
    expect(snapshot.at('roof').fill.part.sku).toBeUndefined();
    expect(snapshot.at('roof/end').part).toBe('Flag');
    expect(snapshot.placementOf(snapshot.at('roof/end')).position).toEqual([0.8, 0, 0]);
  });

  it.each([
    ['Bar(1400.0, 1)', 'b(1400)'],
    ['b(,2)', 'b(1200,2)'],
    ["b(1200,1,'(raw)')", "b(1200,1,'(raw)')"],
    ['b(1200,1)', 'b'],
  ])('%s is the same part as %s', (spelt, guid) => {
    expect(catalog.find(spelt).guid).toBe(guid);
    expect(catalog.find(spelt)).toBe(catalog.find(guid));
  });

  it.each([
    ['b(2000)', 'Length is 2000 mm, but must be from 900 to 1800 mm'],
    ['b(1205)', 'goes in steps of 10 mm'],
    ["b('long')", 'Length must be a number'],
    ["b(1200,1,'red')", 'coat must be one of (raw), black'],
    ['b(1200,1,,5)', 'it has 3 parameters'],
    ['Flag(2)', 'it has no parameters'],
  ])('%s is refused, and is reported and kept when it is loaded', (roof, reason) => {
    const van = new Assembly(catalog, 'Van');
    expect(() => van.fill('roof', roof)).toThrow(reason);
    expect(van.load({ config: { roof } })).toMatchObject([{ path: 'roof', reason: expect.stringContaining(reason) }]);
    expect([van.config, van.findings[0].rule]).toEqual([{ roof }, 'unused-choice']);
  });

  it('names no part, and never a free one, if its price cannot be worked out', () => {
    const broken = parseCatalog(source({ sized: { price: '1 / (part.lengthMm - 1000)' }, slots: [] }));
    expect(broken.find('b(1000)')).toBeUndefined();
    expect(broken.index.whyNotMade('b(1000)')).toContain('finite');
  });

  it('takes a value that is a hair from a step as that step', () => {
    expect(catalog.find('b(1410.0000000002)').specs.lengthMm).toBe(1410);
  });

  it('is undone, linked, filed, compared and listed', () => {
    const van = vanWith("b(1400,2,'(raw)')");
    const { build, snapshot } = van;
    expect(encodeLink(build)).toMatch(/^#build=2\./);
    expect([decodeLink(encodeLink(build)), readBuildFile(writeBuildFile(build))]).toEqual([build, build]);
    expect(partsCsv(snapshot)).toContain('Bar (1400, 2, (raw))');
    van.undo();
    expect([van.config, formatOf(van.build)]).toEqual([{}, 1]);
    expect(differencesBetween(van.snapshot, snapshot)).toMatchObject([{ key: 'roof' }]);
  });

  it('is not mistaken for a name that ends in brackets', () => {
    const formatWith = (roof) => formatOf({ ...new Assembly(catalog, 'Van').build, config: { roof } });
    expect(['Bar (2)', 'Bar(chrome)', 'Bar()'].map(formatWith)).toEqual([1, 1, 1]);
  });
});

describe('resizing', () => {
  it('keeps the parts of a vehicle, and merges with an edit that was made meanwhile', () => {
    const van = vanWith('b(1600)');
    const before = van.build;
    van.resize('', { roofMm: 1700 });
    expect([van.snapshot.vehicle.name, van.config, van.findings]).toEqual(['Van 1700', { roof: 'b(1600)' }, []]);
    expect(formatOf({ ...van.build, config: {} })).toBe(2);
    expect(mergeBuilds(before, { ...before, config: {} }, van.build)).toMatchObject({
      vehicle: 'Van(1700)',
      config: {},
    });
    expect(() => van.resize('', { height: 2 })).toThrow('Its parameters are: roofMm');
  });

  it('keeps the build of a carried vehicle', () => {
    const ferry = new Assembly(catalog, 'Ferry');
    ferry.at('deck').fill('roof', 'b(1000)');
    expect(formatOf(ferry.build)).toBe(2);
    ferry.resize('deck', { roofMm: 1000 });
    expect(ferry.at('deck').build).toMatchObject({ vehicle: 'Van(1000)', config: { roof: 'b(1000)' } });
  });
});

describe('a plan', () => {
  it('takes the nearest size that the rules allow, in every parameter that they need', () => {
    const { plans } = new Assembly(catalog, 'Van').plan('roof/box', 'Box');
    expect(plans.map(({ changes }) => changes)).toEqual([[{ path: 'roof', part: 'b(1440,3)' }]]);
  });

  it('clears a caution by the smallest change of size', () => {
    const van = vanWith('b(1800,2)');
    expect(van.fix(van.findings[0]).plans.flatMap(({ changes }) => changes)).toContainEqual({
      path: 'roof',
      part: 'b(1500,2)',
    });
  });
});

it.each([
  [{ specs: { gauge: 1 } }, 'specs.lengthMm: this spec is the default of a parameter'],
  [{ parameters: [length, length] }, 'two parameters are named "lengthMm"'],
  [{ sized: { price: 'prat.lengthMm' } }, 'sized.price: "prat" is not a function'],
  [{ sized: { name: 'Bar {1 +}' } }, 'sized.name'],
  [{ sized: { slots: { top: {} } } }, 'the part has no slot of this name'],
  [{ parameters: undefined, family: '__proto__' }, 'the catalog has no family "__proto__"'],
])('refuses a catalog whose part has %j', (bar, message) => {
  expect(() => parseCatalog(source(bar))).toThrow(message);
});

it('asks for format 2, so that an older site refuses the catalog', () => {
  expect(() => parseCatalog({ ...source(), format: 1 })).toThrow('"format": 2');
});
