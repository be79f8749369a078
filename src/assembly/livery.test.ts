import { expect, it } from 'vitest';
import { readBuildFile, writeBuildFile } from '../sharing/build-file.ts';
import { differencesBetween } from '../sharing/differences.ts';
import { decodeLink, encodeLink } from '../sharing/link.ts';
import { formatOf, isStock } from './build-fields.ts';
import { stockBuild } from './build.ts';
import { demo } from './fixtures/catalogs.ts';
import { mergeLiveries, picturesOf } from './livery.ts';

const PLACE = { side: 'left', x: 0, y: 500, width: 400, height: 400, turn: 0 };
const layer = (id, fields) => ({ id, kind: 'shape', ...PLACE, colour: '#ffffff', finish: 'gloss', ...fields });
const liveryOf = (ids) => ({ layers: [...ids].map((id) => layer(id)) });
const picture = (digit) => layer(`p${digit}`, { kind: 'picture', picture: String(digit).repeat(64) });
const stock = stockBuild('test', 'car');

it('travels in links and files of format 2, on a carried build too', () => {
  const own = { ...stock, livery: { design: 'sprint', layers: [layer('a', { text: '<b>' })] } };
  for (const build of [own, { ...stock, carried: { roof: own } }]) {
    expect([formatOf(build), decodeLink(encodeLink(build))]).toEqual([2, build]);
    expect(readBuildFile(writeBuildFile(build))).toEqual(build);
  }
});

it('is set as one undo step, is compared, and leaves a stock build when it is emptied', () => {
  const car = demo();
  const before = car.snapshot;
  car.setLivery(liveryOf('ab'));
  car.setLivery(liveryOf('ab'));
  expect(car.store.temporal.getState().pastStates).toHaveLength(1);
  expect(differencesBetween(before, car.snapshot)).toMatchObject([{ kind: 'livery', second: liveryOf('ab') }]);
  car.setLivery({ layers: [] });
  expect([isStock(car.build), formatOf(car.build), 'livery' in car.build]).toEqual([true, 1, false]);
});

it.each([
  [Array.from({ length: 201 }, (_, at) => layer(`l${at}`)), /at most 200 entries/],
  [Array.from({ length: 9 }, (_, at) => picture(at)), /at most 8 different pictures/],
  [[layer('a'), layer('a')], /different ids/],
  [[layer('a', { width: 0 })], /layers\[0\]\.width/],
  [[layer('a', { picture: 'https://example.com/a.png' })], /layers\[0\]\.picture/],
])('refuses layers that break a limit, and says which (%#)', (layers, message) => {
  expect(() => demo().setLivery({ layers })).toThrow(message);
  expect(() => decodeLink(encodeLink({ ...stock, livery: { layers } }))).toThrow(message);
  expect(demo().load({ livery: { layers } })).toMatchObject([
    { label: 'Livery', reason: expect.stringMatching(message) },
  ]);
});

it('lists each picture once, those of carried builds too', () => {
  const inner = { ...stock, livery: { layers: [picture(1), picture(2)] } };
  const build = { ...stock, livery: { layers: [picture(1)] }, carried: { roof: inner } };
  expect(picturesOf(build)).toEqual(['1'.repeat(64), '2'.repeat(64)]);
});

it.each([
  ['both add a layer', 'ab', 'abx', 'aby', 'abyx'],
  ['one adds a layer between two', 'ab', 'axb', 'aby', 'axby'],
  ['each removes one', 'abc', 'bc', 'ab', 'b'],
  ['the guest reorders while the owner adds', 'abc', 'cab', 'abcy', 'caby'],
  ['the owner reorders while the guest adds', 'abc', 'abcx', 'cab', 'cabx'],
])('merges two edits where %s', (_what, base, wanted, current, merged) => {
  expect(mergeLiveries(liveryOf(base), liveryOf(wanted), liveryOf(current))).toEqual(liveryOf(merged));
});

it('merges two edits of one layer field by field', () => {
  const [base, wanted, current] = [{ isHidden: true }, { x: 9 }, { isHidden: true, colour: '#000000' }].map(
    (fields) => ({
      layers: [layer('a', fields)],
    }),
  );
  expect(mergeLiveries(base, wanted, { ...current, design: 'sprint' })).toEqual({
    design: 'sprint',
    layers: [layer('a', { x: 9, colour: '#000000' })],
  });
});
