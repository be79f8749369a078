import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { build } from 'vite';
import { BAKED } from '../../src/garage/bake/families.ts';
import { testLaunchOptions } from '../support/browser.ts';
import type { Shot } from './shot.ts';

async function pageScript(): Promise<string> {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !('output' in bundle)) throw new Error('Vite built no script for the studio page.');
  return bundle.output[0].code;
}

/** Draws each shot in a headless browser, and gives PNG files with a transparent background. */
export async function takeShots(shots: Shot[]): Promise<Buffer[]> {
  const [script, browser] = await Promise.all([pageScript(), chromium.launch(testLaunchOptions())]);
  try {
    const page = await browser.newPage();
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill(
        pathname === '/' ? { contentType: 'text/html', body: '' } : { path: join(BAKED, '..', pathname) },
      );
    });
    await page.goto('http://127.0.0.1/');
    await page.addScriptTag({ content: script, type: 'module' });
    await page.waitForFunction(() => 'shoot' in window);

    const pictures: Buffer[] = [];
    for (const shot of shots) {
      const dataUrl = await page.evaluate((next) => window.shoot(next), shot);
      pictures.push(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
    }
    return pictures;
  } finally {
    await browser.close();
  }
}

/** Draws each shot, and writes it where the catalog expects it. */
export async function savePictures(shots: (Shot & { picture: string })[]): Promise<void> {
  // Drawn at twice the size, since shrinking smooths thin spokes better than the renderer can.
  const drawn = await takeShots(shots.map((shot) => ({ ...shot, width: shot.width * 2, height: shot.height * 2 })));
  for (const [at, { picture, width, shadow }] of shots.entries()) {
    await sharp(drawn[at])
      .resize(width)
      .webp({ quality: 76, alphaQuality: shadow ? 100 : 70 })
      .toFile(join(BAKED, picture));
  }
  console.log(`${shots.length} pictures drawn.`);
}
