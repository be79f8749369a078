import { expect, it } from 'vitest';
import { glb } from '../../../src/catalog/fixtures/files.ts';
import { Assembly, parseCatalog } from '../../../src/index.ts';
import { parseModel } from '../models/gltf.ts';
import { hiddenNodesAt, sceneSlotsOf } from '../state/scene-slots.ts';
import { PartModel } from './part-model.ts';

const catalogWith = (shownIf, format = 2) => ({
  format,
  id: 'cars',
  parts: [
    { identity: 'Car', fits: ['main'], shownIf, slots: [{ name: 'gearbox', kind: 'gearbox', default: 'Manual' }] },
    { identity: 'Manual', fits: ['gearbox'], specs: { pedals: 3 } },
    { identity: 'Automatic', fits: ['gearbox'], specs: { pedals: 2 } },
  ],
});
const CLUTCH = { 'Clutch.1': "at('gearbox').pedals > 2" };
const hiddenIn = ({ snapshot }) => hiddenNodesAt(sceneSlotsOf({ snapshot }).get(''));

it('draws a node and its descendants only while its expression holds', async () => {
  const nodes = [{ mesh: 0 }, { name: 'Clutch.1', mesh: 0, children: [2] }, { mesh: 0, translation: [0, 5, 0] }];
  const model = new PartModel(await parseModel(new Uint8Array(glb(nodes)).buffer, (uri) => uri));
  const meshes = model.surfaces.map(({ mesh }) => mesh);
  const car = new Assembly(parseCatalog(catalogWith(CLUTCH)), 'Car');
  const drawnWith = (part) => {
    car.load({ config: { gearbox: part } });
    model.hideNodes(hiddenIn(car));
    const drawn = meshes.filter(({ layers }) => layers.isEnabled(0));
    expect(model.surfaces.map(({ mesh }) => mesh)).toEqual(drawn);
    return { count: drawn.length, isTall: model.box.max.y >= 5 };
  };
  expect(drawnWith('Automatic')).toEqual({ count: 1, isTall: false });
  expect(drawnWith('Manual')).toEqual({ count: 3, isTall: true });
  // An empty slot has no pedals to compare, so the expression fails.
  drawnWith('Automatic');
  expect(drawnWith(false)).toEqual({ count: 3, isTall: true });
});

it('refuses an expression that names an unknown spec, and the field in format 1', () => {
  expect(() => parseCatalog(catalogWith({ Clutch: "at('gearbox').pedal" }))).toThrow(/shownIf.*Clutch.*"pedal"/s);
  expect(() => parseCatalog(catalogWith(CLUTCH, 1))).toThrow(/shownIf.*format/s);
});
