import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { Assembly } from '../../src/assembly/assembly.ts';
import { parseCatalog } from '../../src/catalog/catalog.ts';
import { Deployment } from '../support/deployment.ts';
import { expect, SITE, test } from '../support/fixtures.ts';
import { median } from './statistics.ts';
import { NETWORKS, ROUNDS, timeCar, timeOf, VIEWPORT } from './timing.ts';

/** A piece of text in the top bar, the slot tree, the side panel and the figures. */
const PANELS = ['.top-bar h1', '.slots .tree-label', '.panel h2', '.figures .figure small'];

/** The models that the app draws at first, where it draws them, and from where. */
async function shotOf(visitor) {
  const catalog = parseCatalog(JSON.parse(readFileSync(join(SITE, 'garage/catalog.json'), 'utf8')));
  const car = new Assembly(catalog, catalog.vehicles[0]);
  const parts = Object.entries(await visitor.drawn()).map(([path, { matrix }]) => ({
    model: `garage/${car.snapshot.at(path).fill.part.model}`,
    matrix,
  }));
  const view = await visitor.page.evaluate(() => {
    const { fov, matrixWorld } = window.scene.getObjectByProperty('isCamera', true);
    const { width, height } = window.renderer.domElement;
    return { width, height, camera: { fov, matrix: matrixWorld.toArray() } };
  });
  return { ...view, parts };
}

async function addBarePage(deployment, shot) {
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { SHOT: JSON.stringify(shot) },
    build: { write: false, modulePreload: false, rolldownOptions: { input: 'e2e/bench/bare-page.ts' } },
  });
  deployment.write('bare.js', output[0].code);
  deployment.write('bare.html', '<!doctype html><script type="module" src="bare.js"></script><body>');
}

/**
 * In the page. Element Timing reports when the frame that first shows an element's text has reached the screen. A canvas
 * has no such report, so a dot is added to the page in the frame that draws the whole car.
 */
function timePage({ triangles, panels }) {
  new MutationObserver(() => {
    for (const selector of panels) document.querySelector(selector)?.setAttribute('elementtiming', selector);
  }).observe(document, { childList: true, subtree: true });
  const dot = Object.assign(document.createElement('p'), { textContent: '.', style: 'position: fixed; top: 0' });
  dot.setAttribute('elementtiming', 'car');
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isScene)
      detail.onAfterRender = ({ info }) => info.render.triangles >= triangles && document.body.append(dot);
  });
  const shown = new Map();
  window.time = new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      for (const { identifier, renderTime } of entries.getEntries()) shown.set(identifier, renderTime);
      if (shown.size > panels.length) resolve(Math.max(...shown.values()));
    }).observe({ type: 'element', buffered: true });
  });
}

for (const [name, network] of Object.entries(NETWORKS)) {
  test(`the car and the whole page are shown within 1.5 times a bare three.js page's time: ${name}`, async ({
    visit,
  }) => {
    const visitor = await visit({ webgl: true, viewport: VIEWPORT });
    // The app also draws a ground shadow, of two triangles.
    const [shot, triangles] = [await shotOf(visitor), (await visitor.counts()).triangles - 2];
    await visitor.page.close();
    const deployment = new Deployment();
    const times = { car: [], bare: [], page: [] };
    try {
      await addBarePage(deployment, shot);
      const site = await deployment.serve();
      const sides = [
        ['car', site, timeCar],
        ['bare', `${site}bare.html`, timeCar],
        ['page', site, timePage],
      ];
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [side, url, timer] of round % 2 ? sides.toReversed() : sides) {
          const time = await timeOf(url, timer, { triangles, panels: PANELS }, network);
          // In the first round the server compresses the files.
          if (round > 0) times[side].push(time);
        }
      }
    } finally {
      await deployment.remove();
    }
    for (const side of ['car', 'page']) {
      const ratios = times[side].map((time, round) => time / times.bare[round]);
      const [appMs, bareMs] = [times[side], times.bare].map((each) => Math.round(median(each)));
      const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2)).join('–');
      console.log(`The ${side}, ${name}: ${median(ratios).toFixed(2)} times (${range}); ${appMs} ms to ${bareMs} ms`);
      expect.soft(median(ratios), side).toBeLessThanOrEqual(1.5);
    }
  });
}
