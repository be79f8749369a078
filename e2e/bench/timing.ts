/** Times a page's first picture. */
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';

export const ROUNDS = Number(process.env.ROUNDS ?? 7);
export const VIEWPORT = { width: 1100, height: 620 };
const FOUR_G = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };
export const NETWORKS = { loopback: undefined, '4G': FOUR_G };

/** In the page. Reading a pixel back waits until the GPU has finished the frame, and holds the page up meanwhile. */
export function timeCar({ triangles }) {
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.time = new Promise((resolve) => {
    const onAfterRender = (renderer) => {
      // A pass into a texture, such as one for a shadow, shows nothing.
      if (renderer.getRenderTarget() || renderer.info.render.triangles < triangles) return;
      const gl = renderer.getContext();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      resolve(performance.now());
    };
    window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
      if (detail.isScene) detail.onAfterRender = onAfterRender;
    });
  });
}

/** Milliseconds from the start of the navigation. A new browser each time has no file, code or shader cached. */
export async function timeOf(url, timer, given, network) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'no-preference', serviceWorkers: 'allow' });
    const devtools = await page.context().newCDPSession(page);
    if (network) await devtools.send('Network.enable');
    if (network) await devtools.send('Network.emulateNetworkConditions', network);
    await page.addInitScript(timer, given);
    await page.goto(url, { waitUntil: 'commit' });
    return await page.evaluate(() => window.time);
  } finally {
    await browser.close();
  }
}
