import { expect, it } from 'vitest';
import { car, part, slot, sourceOf } from '../../../../src/assembly/fixtures/catalogs.ts';
import { paintOf } from '../../../../src/assembly/paints.ts';
import { Assembly, decodeLink, encodeLink, parseCatalog, partsList } from '../../../../src/index.ts';
import { createHistory } from '../state/history.ts';
import { changeSlots } from './edit.ts';
import { changePaint } from './paints.ts';
import { removePart } from './parts.ts';

function shop() {
  const json = sourceOf([
    car([slot('wheel', 'Steel'), slot('wing'), slot('bed', undefined, { kind: 'cargo' })], {
      paints: [{ name: 'body', materials: ['Paint'] }],
    }),
    part('Steel', 'wheel', { price: 10, slots: [slot('tyre', 'Road')] }),
    part('Alloy', 'wheel', { price: 20, slots: [slot('tyre', 'Road')] }),
    part('Forged', 'wheel', { price: 30, slots: [slot('tyre', 'Road')] }),
    part('Road', 'tyre', { price: 1 }),
    part('Slick', 'tyre', { price: 2 }),
    part('Wing', 'wing', { price: 100 }),
    part('Kart', ['main', 'cargo'], { slots: [slot('wheel', 'Steel')] }),
  ]);
  const catalog = parseCatalog(json);
  const history = createHistory(json, (next) => catalog.update(next));
  const setDefault = (holder, name, to) =>
    history.edit(
      'Default',
      changeSlots(holder, [name], () => ({ default: to })),
    );
  const fresh = () => new Assembly(catalog, 'car');
  const opened = (link) => {
    const assembly = fresh();
    expect(assembly.load(decodeLink(link))).toEqual([]);
    return assembly;
  };
  return { history, setDefault, fresh, opened };
}

const partsOf = ({ snapshot }) =>
  partsList(snapshot).flatMap(({ identity, paths }) => paths.map((path) => `${path}=${identity}`));

it('opens every link with the parts that it was made with, however the defaults change', () => {
  const { history, setDefault, fresh, opened } = shop();
  const shared = [];
  const share = () => {
    for (const changes of [{}, { bed: 'Kart' }, { wheel: 'Alloy' }, { wheel: 'Steel', wing: false }]) {
      const assembly = fresh();
      assembly.apply(changes);
      shared.push([encodeLink(assembly.build), partsOf(assembly), assembly.snapshot.price]);
    }
    for (const [link, parts, price] of shared)
      expect([partsOf(opened(link)), opened(link).snapshot.price]).toEqual([parts, price]);
  };
  share();
  for (const [holder, name, to] of [
    ['car', 'wheel', 'Alloy'],
    ['Alloy', 'tyre', 'Slick'],
    ['car', 'wing', 'Wing'],
    ['Kart', 'wheel', 'Alloy'],
    ['car', 'bed', 'Kart'],
    ['car', 'wheel', 'Forged'],
    ['car', 'wing', undefined],
    ['Kart', 'wheel', undefined],
    ['car', 'wheel', 'Steel'],
  ]) {
    setDefault(holder, name, to);
    share();
  }
  history.undo();
  share();
});

it("gives today's defaults to a new build, a part that is fitted and a slot that is reset", () => {
  const { setDefault, fresh, opened } = shop();
  const link = encodeLink(fresh().build);
  setDefault('car', 'wheel', 'Alloy');
  setDefault('Alloy', 'tyre', 'Slick');
  setDefault('Kart', 'wheel', 'Alloy');
  const assembly = fresh();
  expect(assembly.snapshot.reports.slice(1, 3)).toMatchObject([
    { part: 'Alloy', source: 'default' },
    { part: 'Slick', source: 'default' },
  ]);
  assembly.fill('wheel', 'Forged');
  expect(assembly.slot('wheel/tyre').part).toBe('Road');
  assembly.fill('bed', 'Kart');
  expect(assembly.at('bed').slot('wheel/tyre').part).toBe('Slick');

  const old = opened(link);
  old.fill('wheel', null);
  expect(partsOf(old)).toEqual(partsOf(fresh()));
});

it('says so if the part that a link was made with has been removed', () => {
  const { history, fresh, opened } = shop();
  const link = encodeLink(fresh().build);
  history.edit('Remove', removePart({ identity: 'Steel' }));
  expect(opened(link).findings).toMatchObject([{ path: 'wheel', message: 'The chosen part is not in this catalog' }]);
  expect(fresh().findings).toEqual([]);
});

it('opens every link in the colour that it was made with', () => {
  const { history, fresh, opened } = shop();
  const colourOf = ({ snapshot: { vehicle, build } }) => paintOf(vehicle.paints[0], vehicle, build)?.colour;
  const links = [encodeLink(fresh().build)];
  for (const colour of ['#ff0000', '#0000ff']) {
    history.edit('Paint', changePaint({ identity: 'car' }, 'body', { default: { colour, finish: 'gloss' } }));
    links.push(encodeLink(fresh().build));
  }
  expect(links.map(opened).map(colourOf)).toEqual([undefined, '#ff0000', '#0000ff']);
  const old = opened(links[0]);
  old.paint('body', null);
  expect(colourOf(old)).toBe('#0000ff');
});
