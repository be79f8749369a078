import { BufferGeometry, Group, Mesh, Uint8BufferAttribute } from 'three';
import { expect, it } from 'vitest';
import { withinBudget } from './triangle-budget.ts';

function modelsOf(counts) {
  const model = (triangles) => {
    const geometry = new BufferGeometry().setIndex(new Uint8BufferAttribute(new Uint8Array(triangles * 3), 1));
    return { scene: new Group().add(new Mesh(geometry)), triangles };
  };
  return new Map(Object.entries(counts).map(([path, triangles]) => [path, model(triangles)]));
}

it.each([
  [{ body: 0, trailer: 5, hood: 9 }, [350_000, 100_000, 20_000]],
  [{ body: 5, trailer: 0, hood: 9 }, [200_000, 200_000, 20_000]],
])('leaves out the farthest fine model that would pass the budget, at the distances %o', (distances, counts) => {
  const ordinary = modelsOf({ body: 200_000, trailer: 100_000, hood: 10_000 });
  const fine = modelsOf({ body: 350_000, trailer: 200_000, hood: 20_000 });
  const models = withinBudget(ordinary, fine, { distanceTo: (path) => distances[path], hiddenNodesAt: () => [] });
  expect([...models.values()].map(({ triangles }) => triangles)).toEqual(counts);
});

it('does not count the triangles of hidden nodes', () => {
  const [ordinary, fine] = [modelsOf({ body: 100_000 }), modelsOf({ body: 400_000 })];
  const { scene: hoses } = modelsOf({ hoses: 200_000 }).get('hoses');
  fine.get('body').scene.add(Object.assign(hoses, { userData: { name: 'Hoses' } }));
  const chosen = (hidden) => withinBudget(ordinary, fine, { distanceTo: () => 0, hiddenNodesAt: () => hidden });
  expect(chosen([]).get('body')).toBe(ordinary.get('body'));
  expect(chosen(['Hoses']).get('body')).toBe(fine.get('body'));
});
