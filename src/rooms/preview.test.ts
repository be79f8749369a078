import { expect, it } from 'vitest';
import { stockBuild } from '../assembly/build.ts';
import { assemble, car, part, slot } from '../assembly/fixtures/catalogs.ts';
import { mergeBuilds } from '../assembly/build-fields.ts';
import { previewOf } from './preview.ts';

const build = (fields = {}, vehicle = 'car') => ({ ...stockBuild('test', vehicle), ...fields });
const bike = (config) => ({ carried: { roof: build({ config }, 'bike') } });
const red = { colour: '#ff0000', finish: 'gloss' };

it('sets and clears only what the suggestion changed', () => {
  const base = build({ config: { wing: 'A', roof: 'B' }, vars: { boost: 1 }, paints: { body: red } });
  const wanted = build({ config: { roof: 'B', left: false }, vars: { boost: 2 }, paints: { body: { ...red } } });
  const now = build({ config: { wing: 'A', roof: 'C' }, vars: { boost: 1, camber: 3 } });
  expect(mergeBuilds(base, wanted, now)).toEqual(
    build({ config: { roof: 'C', left: false }, vars: { boost: 2, camber: 3 } }),
  );
});

it('merges within a carried build', () => {
  const now = build(bike({ bell: false, saddle: 'S' }));
  expect(mergeBuilds(build(), build(bike({ fork: 'F' })), now)).toEqual(
    build(bike({ bell: false, saddle: 'S', fork: 'F' })),
  );
  expect(mergeBuilds(build(bike({ bell: false })), build(), now)).toEqual(build(bike({ saddle: 'S' })));
});

it('takes a suggested vehicle whole, and refuses a change to one that is no longer open', () => {
  const { snapshot } = assemble([car([]), part('van', 'main')]);
  const [van, boat] = [build({}, 'van'), build({}, 'boat')];
  expect(previewOf({ base: build(), build: van, step: '' }, snapshot).snapshot.build).toBe(van);
  expect(() => previewOf({ base: van, build: { ...van, config: { wing: false } }, step: '' }, snapshot)).toThrow(
    /another vehicle/,
  );
  expect(() => previewOf({ base: build(), build: boat, step: '' }, snapshot)).toThrow(/another vehicle/);
});

it('refuses what no longer fits inside a carried build', () => {
  const truck = assemble([
    car([slot('roof', 'bike')]),
    part('bike', ['main', 'roof'], { slots: [slot('bell'), slot('lamp')] }),
    part('Bell', 'bell', { conflicts: ['Lamp'] }),
    part('Lamp', 'lamp'),
  ]);
  const suggestion = { base: truck.build, build: build(bike({ bell: 'Bell' })), step: '' };
  expect(previewOf(suggestion, truck.snapshot).refusals).toEqual([]);
  truck.at('roof').fill('lamp', 'Lamp');
  expect(previewOf(suggestion, truck.snapshot).refusals).toMatchObject([{ code: 'blocked', path: 'bell' }]);
});
