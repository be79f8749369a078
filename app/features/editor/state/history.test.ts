import { expect, it } from 'vitest';
import { parseCatalog } from '../../../../src/index.ts';
import { changePart } from '../edits/edit.ts';
import { createHistory } from './history.ts';

function start() {
  const json = { format: 1, id: 'shop', parts: [{ identity: 'car', fits: ['main'] }] };
  const catalog = parseCatalog(json);
  const history = createHistory(json, (next) => catalog.update(next));
  const set = (fields) => changePart('car', () => fields);
  return {
    history,
    set,
    car: () => catalog.find('car'),
    steps: () => history.store.temporal.getState().pastStates.length,
  };
}

it('takes the catalog back and forth with its JSON', () => {
  const { history, set, car } = start();
  history.edit('Price', set({ price: 5 }));
  history.edit('Name', set({ name: 'Van' }));
  history.undo();
  expect([car().name, car().price, history.store.getState().step]).toEqual(['car', 5, 'Price']);
  history.undo();
  history.undo();
  expect(car().price).toBeUndefined();
  history.redo();
  history.redo();
  expect(car()).toMatchObject({ name: 'Van', price: 5 });
});

it('makes no step of an edit that is refused or changes nothing', () => {
  const { history, set, steps } = start();
  expect(() => history.edit('Kinds', set({ fits: [] }))).toThrow('fits');
  history.edit('Nothing', set({ price: undefined }));
  expect([steps(), history.store.getState().json.parts[0].fits]).toEqual([0, ['main']]);
});

it('amends a step without adding one, or losing what can be redone', () => {
  const { history, set, car, steps } = start();
  history.edit('Price', set({ price: 5 }));
  history.undo();
  history.amend(set({ picture: 'car.png' }));
  expect([steps(), car().picture]).toEqual([0, 'car.png']);
  history.redo();
  expect(car().price).toBe(5);
});

it('raises the format with the edit that needs it', () => {
  const { history, set } = start();
  history.edit('Name', set({ name: 'Van' }));
  const formats = [history.store.getState().json.format];
  history.edit(
    'Paint',
    set({ paints: [{ name: 'body', materials: ['paint'], default: { colour: '#000000', finish: 'satin' } }] }),
  );
  expect([...formats, history.store.getState().json.format]).toEqual([1, 2]);
});
