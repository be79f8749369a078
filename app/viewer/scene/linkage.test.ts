import { Box3, Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { glb } from '../../../src/catalog/fixtures/files.ts';
import { Assembly, parseCatalog } from '../../../src/index.ts';
import { parseModel } from '../models/gltf.ts';
import { sceneSlotsOf } from '../state/scene-slots.ts';
import { Layout } from './layout.ts';
import { PartModel } from './part-model.ts';

/** The arm is a cube stretched from the origin to x = 2, where the hub is at rest. */
const NODES = [
  { name: 'Hub', translation: [2, 0, 0] },
  { name: 'Arm', children: [2] },
  { mesh: 0, translation: [1, 0, 0], scale: [2, 0.001, 0.001] },
];

const catalogWith = (linkage, format = 2) => ({
  format,
  id: 'cars',
  parts: [
    {
      identity: 'Car',
      fits: ['main'],
      variables: [{ name: 'rise', label: 'Rise', min: 0, max: 2, default: 0 }],
      slots: [
        { name: 'hub', kind: 'hub', default: 'Hub', mount: { position: [2, '$rise', 0] } },
        { name: 'arm', kind: 'arm', default: 'Arm' },
      ],
    },
    { identity: 'Hub', fits: ['hub'] },
    { identity: 'Arm', fits: ['arm'], linkage },
  ],
});

async function armAt(rise: number, linkage) {
  const car = new Assembly(parseCatalog(catalogWith(linkage)), 'Car');
  car.load({ vars: { rise } });
  const loaded = await parseModel(new Uint8Array(glb(NODES)).buffer, (uri) => uri);
  const model = new PartModel(loaded, { linkage });
  const layout = new Layout(sceneSlotsOf({ snapshot: car.snapshot }), new Map([['arm', model]]));
  const reach = () => [model.box.max.x, model.box.max.y].map((metres) => Number(metres.toFixed(2)));
  return { loaded, model, layout, reach };
}

const linked = (how: string) => ({ Hub: { follows: '/hub' }, Arm: { [how]: 'Hub' } });

describe('a linkage', () => {
  it('stretches a node to one that follows a slot', async () => {
    expect((await armAt(1.5, linked('stretchesTo'))).reach()).toEqual([2, 1.5]);
  });

  it('aims a node without changing its length', async () => {
    expect((await armAt(1.5, linked('aimsAt'))).reach()).toEqual([1.6, 1.2]);
  });

  it('follows a pose, and comes back', async () => {
    const { layout, reach } = await armAt(0, linked('stretchesTo'));
    layout.link({ moves: [{ path: 'hub', turns: [], shift: [0, 0.5, 0] }], marks: [] });
    expect(reach()).toEqual([2, 0.5]);
    layout.link();
    expect(reach()).toEqual([2, 0]);
  });

  it('leaves the file as it is for other parts', async () => {
    const { loaded } = await armAt(1.5, linked('stretchesTo'));
    expect(new Box3().setFromObject(loaded.scene, true).max.y).toBeCloseTo(0);
  });

  it.each([
    ['a slot that is not there', { Hub: { follows: '/nowhere' }, Arm: { stretchesTo: 'Hub' } }],
    ['a node that is not there', { Arm: { stretchesTo: 'constructor' } }],
    ['a circle', { Hub: { aimsAt: 'Arm' }, Arm: { stretchesTo: 'Hub' } }],
    ['itself', { Arm: { stretchesTo: 'Arm' } }],
  ])('stays at rest when it names %s', async (_, linkage) => {
    expect((await armAt(1.5, linkage)).reach()).toEqual([2, 0]);
  });

  it('is not mirrored or scaled by the slot that it follows', async () => {
    const { model, reach } = await armAt(0, { Arm: { follows: '/hub' } });
    model.follow(() => new Matrix4().scale(new Vector3(-3, 3, 3)).setPosition(0, 1, 0));
    expect(reach()).toEqual([2, 1]);
  });

  it('is refused in format 1, and with a link of no known kind', () => {
    expect(() => parseCatalog(catalogWith(linked('aimsAt'), 1))).toThrow(/linkage.*format/s);
    expect(() => parseCatalog(catalogWith(linked('wavesAt')))).toThrow(/linkage.*Arm/s);
  });
});
