/** Takes the picture of the site's general link preview from the baked garage. */
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { Assembly } from '../../src/assembly/assembly.ts';
import { PREVIEW } from '../../src/sharing/short-link.ts';
import { PREVIEW_PICTURE } from '../../src/site/preview.ts';
import { launchOptions } from '../support/browser.ts';
import { takeShots } from './studio.ts';
import { bakedCatalog, itemsOf } from './vehicle.ts';

const PRESET = 'Widebody';
/** The picture of the car is larger than the preview, so that its shadow runs off the edges. */
const CAR = { width: 1500, height: 840, margin: 1.52 };

const fileAt = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const dataUrl = (type: string, bytes?: Buffer) => `data:${type};base64,${bytes?.toString('base64')}`;

const car = new Assembly(bakedCatalog(), 'vehicles.Coupe');
const { config, vars, paints } = car.snapshot.vehicle.presets?.find(({ name }) => name === PRESET) ?? {};
car.load({ config, vars, paints });
const [shot] = await takeShots([
  {
    items: itemsOf(car.snapshot),
    shadow: true,
    from: [5.6, 1.15, 5.2],
    width: CAR.width * 2,
    height: CAR.height * 2,
    margin: CAR.margin,
  },
]);

const font = readFileSync(fileAt('node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'));
const html = `<style>
  @font-face { font-family: Inter; font-weight: 100 900; src: url(${dataUrl('font/woff2', font)}) }
  body { margin: 0; height: 100vh; overflow: hidden; font-family: Inter; color: #15171a;
    background: radial-gradient(75% 90% at 55% 60%, #f6f7f9, #e6e8ec 55%, #cbcfd6) }
  h1 { position: absolute; top: 44px; left: 52px; display: flex; align-items: center; gap: 16px; margin: 0;
    font-size: 44px; font-weight: 650; letter-spacing: -0.03em }
  body > img { position: absolute; top: -70px; left: -120px; width: ${CAR.width}px }
</style>
<img src="${dataUrl('image/png', shot)}">
<h1><img width="50" src="${dataUrl('image/svg+xml', readFileSync(fileAt('public/icon.svg')))}">Coachwork</h1>`;

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: PREVIEW.width, height: PREVIEW.height } });
  await page.setContent(html);
  const path = fileAt(`public/${PREVIEW_PICTURE}`);
  mkdirSync(dirname(path), { recursive: true });
  await page.screenshot({ path, type: 'jpeg', quality: 88 });
} finally {
  await browser.close();
}
