import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { Assembly } from '../../src/assembly/assembly.ts';
import { parseCatalog } from '../../src/catalog/catalog.ts';
import { launchOptions } from '../support/browser.ts';
import { Deployment } from '../support/deployment.ts';
import { expect, SITE, test } from '../support/fixtures.ts';
import { median } from './statistics.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const VIEWPORT = { width: 1100, height: 620 };
const FOUR_G = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };
const NETWORKS = { loopback: undefined, '4G': FOUR_G };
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

/** In the page. Reading a pixel back waits until the GPU has finished the frame, and holds the page up meanwhile. */
function timeCar({ triangles }) {
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.time = new Promise((resolve) => {
    const onAfterRender = (renderer) => {
      if (renderer.info.render.triangles < triangles) return;
      const gl = renderer.getContext();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      resolve(performance.now());
    };
    window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
      if (detail.isScene) detail.onAfterRender = onAfterRender;
    });
  });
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

/** Milliseconds from the start of the navigation. A new browser each time has no file, code or shader cached. */
async function timeOf(url, timer, triangles, network) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'no-preference', serviceWorkers: 'allow' });
    const devtools = await page.context().newCDPSession(page);
    if (network) await devtools.send('Network.enable');
    if (network) await devtools.send('Network.emulateNetworkConditions', network);
    await page.addInitScript(timer, { triangles, panels: PANELS });
    await page.goto(url, { waitUntil: 'commit' });
    return await page.evaluate(() => window.time);
  } finally {
    await browser.close();
  }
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
          const time = await timeOf(url, timer, triangles, network);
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
