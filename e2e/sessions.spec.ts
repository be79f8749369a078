import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { barrow } from '../src/beamng/fixtures/barrow.ts';
import { zip } from '../src/catalog/fixtures/files.ts';
import { Deployment } from './support/deployment.ts';
import { expect, test } from './support/fixtures.ts';
import { pick } from './support/own-files.ts';
import { Visitor } from './support/visitor.ts';

let deployment;
test.beforeAll(async () => {
  deployment = new Deployment();
  await build({
    configFile: false,
    root: 'e2e/pages',
    base: './',
    logLevel: 'error',
    plugins: [react()],
    build: {
      outDir: deployment.folder,
      emptyOutDir: false,
      rolldownOptions: { input: resolve('e2e/pages/two-sessions.html') },
    },
  });
  await deployment.host();
});
test.afterAll(() => deployment.remove());

const contextOf = ({ canvas }) => canvas.evaluateHandle((element) => element.getContext('webgl2'));
const isLost = (context) => context.evaluate((gl) => gl.isContextLost());

/** The types of the listeners on the window, on the document and on the page's root, as the developer tools list them. */
async function globalListeners(devtools) {
  const types = [];
  for (const expression of ['window', 'document', 'document.documentElement']) {
    const { result } = await devtools.send('Runtime.evaluate', { expression });
    const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    types.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  return types.sort();
}

test('two sessions share a page and nothing else, and one that is disposed of leaves nothing behind', async ({
  visit,
}) => {
  const visitor = await visit({ url: deployment.url, webgl: 'unfilled' });
  const { page } = visitor;
  await pick(visitor, { 'barrow.zip': zip(barrow()) });
  await expect(page.getByRole('region', { name: 'Mod' })).toBeVisible();
  await page.goto(`${deployment.url}two-sessions.html${new URL(page.url()).search}`);
  const devtools = await page.context().newCDPSession(page);
  const [garage, mod] = ['#first', '#second'].map((id) => new Visitor(page.locator(id)));

  await visitor.button('First').click();
  await garage.settled();
  await garage.fit('Hood', 'Cut-out');
  const kept = await contextOf(garage);
  const listenersBefore = await globalListeners(devtools);
  expect(page.workers()).toHaveLength(0);

  await visitor.button('Second').click();
  await mod.settled();
  expect(page.workers()).toHaveLength(1);
  await expect(mod.button('Undo')).toBeDisabled();
  await mod.fit('Tub', 'Wooden tub');

  // The keys act on the session that has the focus.
  await page.keyboard.press('Control+z');
  await expect(mod.choice('Wooden tub')).toHaveAttribute('aria-pressed', 'false');
  await expect(garage.choice('Cut-out')).toHaveAttribute('aria-pressed', 'true');
  await mod.button('Redo').click();
  await garage.button('Undo').click();
  await expect(garage.choice('Cut-out')).toHaveAttribute('aria-pressed', 'false');
  await expect(mod.choice('Wooden tub')).toHaveAttribute('aria-pressed', 'true');

  const released = await contextOf(mod);
  expect(await isLost(released)).toBe(false);
  await visitor.button('Second').click();
  await expect(page.locator('#second')).toBeEmpty();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect.poll(() => isLost(released)).toBe(true);
  await released.dispose();
  expect(await globalListeners(devtools)).toEqual(listenersBefore);

  await garage.button('Redo').click();
  await expect(garage.choice('Cut-out')).toHaveAttribute('aria-pressed', 'true');
  await garage.settled();
  expect(await isLost(kept)).toBe(false);

  // A listener, a timer or a cache that was left anywhere would keep the session from being collected.
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => Object.keys(window.sessions).filter((id) => window.sessions[id].deref()));
  };
  await expect.poll(alive).toEqual(['first']);
});
