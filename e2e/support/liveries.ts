import { expect } from '@playwright/test';
import { LAYER_KINDS, LIVERY_LIMITS, SIDES } from '../../src/assembly/livery.ts';
import { FINISHES } from '../../src/catalog/schema.ts';
import { CAR_BOUNDS, newLayer, pointOn } from '../../src/livery/new-layer.ts';
import { pictureIn } from '../../src/sharing/fixtures/pictures.ts';
import { filesFor } from './own-files.ts';

const COLOURS = ['#ffc814', '#0a78d0', '#f0238c', '#19c2c0', '#b8f014', '#3a1a70', '#f26a0c', '#f1e6c8'];
const cycled = (list, at) => list[at % list.length];

/** A livery at both limits, with every kind and finish on every side of a car. */
export async function fullLivery() {
  const pictures = await Promise.all(COLOURS.slice(0, LIVERY_LIMITS.pictures).map(pictureIn));
  const layers = Array.from({ length: LIVERY_LIMITS.layers }, (_, at) => {
    const lap = Math.floor(at / LAYER_KINDS.length);
    const [kind, side] = [cycled(LAYER_KINDS, at), cycled(SIDES, at)];
    const content = {
      text: { text: 'COACHWORK' },
      number: { text: `${lap}` },
      picture: { picture: cycled(pictures, lap).hash },
    };
    const layer = newLayer({ kind, side, colour: cycled(COLOURS, at), ...content[kind] }, CAR_BOUNDS);
    const [x, y] = pointOn(layer.side, CAR_BOUNDS, [(at * 0.755) % 1, (at * 0.57) % 1]);
    return { ...layer, id: `l${at}`, x, y, finish: cycled(FINISHES, lap) };
  });
  // The splits go underneath, where they hide nothing.
  return { livery: { layers: layers.toSorted((a, b) => (b.kind === 'split') - (a.kind === 'split')) }, pictures };
}

export async function openBuildFile(visitor, text) {
  await visitor.button('Builds').click();
  await visitor.page.getByLabel('Open or import a file').setInputFiles(filesFor({ 'car.json': text }));
  await expect(visitor.page.getByRole('dialog')).toBeHidden();
  await visitor.rest();
}

export async function openLivery({ page, parts }, tab) {
  await page.getByRole('treeitem', { name: /^Paint/ }).click();
  await parts.getByRole('button', { name: /^Livery/ }).click();
  if (tab) await parts.getByText(tab, { exact: true }).click();
}
