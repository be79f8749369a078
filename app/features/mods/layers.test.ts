import { expect, test } from 'vitest';
import { layersIn, withDrop, withoutLayer } from './layers.ts';

const dropOf = (text, ...paths) => paths.map((path) => [path, new Blob([text])]);
const listed = (drops) =>
  Promise.all(drops.map((drop) => Promise.all(drop.map(async ([path, blob]) => `${path}=${await blob.text()}`))));
const added = async (drops, drop, hasVehicle = false) => listed((await withDrop(drops, drop, hasVehicle)).drops);

test('a zip that is dropped again takes the place of its earlier copies, under the add-ons', async () => {
  const drops = [dropOf('1', 'car.zip'), dropOf('1', 'horns.zip'), dropOf('2', 'car.zip')];
  expect(await added(drops, dropOf('3', 'car.zip', 'new.zip'), true)).toEqual([
    ['car.zip=3'],
    ['horns.zip=1'],
    ['new.zip=3'],
  ]);
});

test('a folder that is dropped again loses the files that were deleted from it', async () => {
  const drops = [dropOf('1', 'car/a.jbeam', 'car/broken.jbeam')];
  expect(await added(drops, dropOf('2', 'car/b.jbeam'), true)).toEqual([['car/b.jbeam=2']]);
});

test('an add-on in a folder of the same name goes on top', async () => {
  const drops = [dropOf('1', 'vehicles/car/a.jbeam', 'vehicles/car/b.jbeam')];
  expect(await added(drops, dropOf('2', 'vehicles/car/b.jbeam'))).toHaveLength(2);
});

test('a loose .pc is kept beside another version of it, but not beside itself', async () => {
  expect(await added([dropOf('1', 'a.pc')], dropOf('2', 'a.pc'))).toEqual([['a.pc=1'], ['a.pc=2']]);
  expect(await added([dropOf('1', 'a.pc')], dropOf('1', 'a.pc'))).toEqual([['a.pc=1']]);
});

test('removing a layer leaves no empty drop', async () => {
  const drops = [dropOf('1', 'a.zip'), dropOf('2', 'a.zip'), dropOf('3', 'b.zip')];
  expect(await listed(withoutLayer(drops, layersIn(drops)[1]))).toEqual([['a.zip=1'], ['b.zip=3']]);
});
