/** Reads the examples of the docs, and uses them in a browser. The package test builds them. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium, expect as quickExpect, type Browser, type Page } from '@playwright/test';
import { PACKAGE_ROOT } from '../../src/cli/package-root.ts';
import { later } from '../../src/server/fixtures/processes.ts';
import { testLaunchOptions } from '../support/browser.ts';

export const expect = quickExpect.configure({ timeout: 45_000 });

/** The first block of a language in a page of the docs. */
export function exampleIn(page: string, language: string): string {
  const text = readFileSync(join(PACKAGE_ROOT, 'docs', page), 'utf8');
  const example = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'ms').exec(text)?.[1];
  if (!example) throw new Error(`${page} has no block of ${language}.`);
  return example;
}

/** Serves one page on an origin of its own. */
export async function hostPage(html: string): Promise<string> {
  const server = createServer((_request, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  later(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export async function startBrowser(): Promise<Browser> {
  const browser = await chromium.launch(testLaunchOptions());
  later(() => browser.close());
  return browser;
}

export function drawn(page: Page): Promise<void> {
  return expect(page.locator('.viewport[data-status=ready][aria-busy=false]')).toBeVisible();
}

/** Waits for the vehicle, and runs `work`. Any uncaught error, failed request or notice of a failure fails it. */
export async function inPage(browser: Browser, url: string, work: (page: Page) => Promise<void>): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 }, reducedMotion: 'reduce', locale: 'en' });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on(
    'response',
    (response) => response.status() >= 400 && !response.url().endsWith('favicon.ico') && faults.push(response.url()),
  );
  // Every mesh is uploaded and bound. Filling its triangles takes long without a GPU.
  await page.addInitScript('WebGL2RenderingContext.prototype.drawElements = () => {}');
  try {
    await page.goto(url);
    await drawn(page);
    await work(page);
    await drawn(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  } finally {
    await page.close();
    expect(faults).toEqual([]);
  }
}
