import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { getBounds } from '@gltf-transform/functions';
import { validateBytes } from 'gltf-validator';
import { expect, test } from './support/fixtures.ts';
import { probeGpu } from './support/swaps.ts';
import { downloaded } from './support/transfers.ts';

/** In the page. Messages to workers wait until `releaseWorkers` is called, as they would on a slow device. */
function holdWorkers() {
  const post = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage').value;
  const released = new Promise((resolve) => (window.releaseWorkers = resolve));
  window.posted = 0;
  Worker.prototype.postMessage = function (...message) {
    window.posted++;
    void released.then(() => post.apply(this, message));
  };
}

/** In the page. Gives a slot's geometries, and in whole mm how far they reach inward, outward and from the axle. */
function shapeAt(path) {
  const slot = window.scene.getObjectByName(path);
  const meshes = slot.children.filter(({ userData }) => !userData.isSlot);
  const [reach, geometries] = [[0, 0, 0], []];
  for (const mesh of meshes.flatMap((model) => model.getObjectsByProperty('isMesh', true))) {
    geometries.push(mesh.geometry.uuid);
    for (let at = 0; at < mesh.geometry.attributes.position.count; at++) {
      const { x, y, z } = slot.worldToLocal(mesh.localToWorld(mesh.getVertexPosition(at, slot.position.clone())));
      for (const [side, value] of [-x, x, Math.hypot(y, z)].entries()) reach[side] = Math.max(reach[side], value);
    }
  }
  return { geometries, reach: reach.map((metres) => Math.round(metres * 1000)) };
}

test('a new size is drawn at once as a stand-in, and an export waits for its true mesh', async ({ visit }) => {
  const prepare = (page) => Promise.all([holdWorkers, probeGpu].map((script) => page.addInitScript(script)));
  const visitor = await visit({ webgl: 'unfilled', viewport: { width: 1000, height: 600 }, prepare });
  const { page } = visitor;
  const field = visitor.parts.getByRole('textbox', { name: 'Wheel and tyre size' });
  const shapes = (...paths) => Promise.all(paths.map((path) => page.evaluate(shapeAt, path)));
  const reaches = async () => (await shapes('wheel_fl', 'wheel_fl/tyre')).map(({ reach }) => reach);
  await visitor.row('Front wheels').click();
  await visitor.rest();
  const [before, { compiled }] = [await visitor.counts(), await page.evaluate(() => window.gpu)];
  expect(await page.evaluate(() => window.posted)).toBe(0);

  for (const size of ['19x9 ET30 245/40', '19x10 ET35 275/35', '18x9.5 ET38 265/40']) {
    await field.fill(size);
    await field.press('Enter');
  }
  const expected = [
    [171, 95, 246],
    [133, 133, 335],
  ].map((reach) => reach.map((mm) => expect.closeTo(mm, -0.4)));
  await expect.poll(reaches).toEqual(expected);
  await expect(visitor.view).toHaveAttribute('aria-busy', 'true');
  const [standIn] = await shapes('wheel_fl');

  await visitor.button('Share').click();
  const exporting = downloaded(page, page.getByRole('button', { name: /^3D model/ }));
  await expect(page.getByRole('dialog').getByRole('progressbar')).toBeVisible();
  await page.evaluate(() => window.releaseWorkers());
  const { buffer } = await exporting;
  await page.keyboard.press('Escape');
  await visitor.rest();

  const [left, right] = await shapes('wheel_fl', 'wheel_rr');
  expect(await reaches()).toEqual(expected);
  expect(left.geometries).toEqual(right.geometries);
  expect(left.geometries).not.toEqual(standIn.geometries);
  expect((await visitor.drawn()).wheel_fl.materials).toContain('wheel');
  // The first wheel was already with the worker. Nothing else of the sizes that were passed over is made.
  expect(await page.evaluate(() => window.posted)).toBe(3);
  expect(await page.evaluate(() => window.gpu.compiled)).toBe(compiled);
  expect((await visitor.counts()).geometries).toBe(before.geometries + left.geometries.length + 1);

  const { issues } = await validateBytes(new Uint8Array(buffer));
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  const nodes = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(buffer)).getRoot().listNodes();
  const { min, max } = getBounds(nodes.find((node) => node.getExtras().path === 'wheel_fl/tyre'));
  expect((max[2] - min[2]) * 1000).toBeCloseTo(18 * 25.4 + 2 * 265 * 0.4, -0.4);
});
