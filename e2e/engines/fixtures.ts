import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { stampRelease } from '../../app/shell/vite/stamp-release.ts';
import { cleanUp } from '../../src/server/fixtures/processes.ts';
import { Deployment } from '../support/deployment.ts';
import { observeThree } from '../support/in-page.ts';
import { startBrowser } from './drivers.ts';
import { DrivenVisitor } from './driven-visitor.ts';

/** Runs in the page. The list is stored, so that it outlives reloads and is shared by windows. */
function recordFaults() {
  const record = (fault) => localStorage.setItem('faults', `${localStorage.getItem('faults') ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
}

export const test = base.extend({
  /** The URL of `coachwork serve`. WebDriver cannot run a script ahead of a page's own, so the page is given one. */
  site: [
    async ({ browserName: _browserName }, provide) => {
      const deployment = new Deployment();
      deployment.write('probe.js', `(${observeThree})(); (${recordFaults})();`);
      const page = deployment.read('index.html').toString();
      deployment.write('index.html', page.replace('<script', '<script src="probe.js"></script><script'));
      await stampRelease(deployment.folder);
      await provide(await deployment.serve());
      await deployment.remove();
    },
    { scope: 'worker' },
  ],

  /** Opens a URL in a browser of its own. A test fails on any uncaught error, and a failed one leaves screenshots. */
  visit: async ({ site }, provide, info) => {
    const [browsers, faults] = [[], []];
    await provide(async (url = site, options = {}) => {
      const browser = await startBrowser(info.project.name);
      browsers.push(browser);
      const visitor = new DrivenVisitor(browser.driver);
      await visitor.open(url, options);
      return visitor;
    });
    try {
      for (const [index, { driver }] of browsers.entries()) {
        faults.push((await driver.executeScript(() => localStorage.getItem('faults'))) ?? '');
        if (info.status === 'passed') continue;
        const path = info.outputPath(`browser-${index + 1}.png`);
        await writeFile(path, await driver.takeScreenshot(), 'base64');
      }
    } finally {
      await Promise.allSettled(browsers.map((browser) => browser.stop()));
      await cleanUp();
    }
    expect(faults.join(''), 'uncaught errors').toBe('');
  },
});

export { expect };
