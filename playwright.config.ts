import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './e2e/support/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Without a GPU, one page that draws keeps two cores busy. Most tests draw nothing, so two can run at once.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 45_000,
    launchOptions: testLaunchOptions(),
    viewport: { width: 1100, height: 620 },
    reducedMotion: 'reduce',
    // The units follow the locale. This one is metric, and writes numbers as en-US does.
    locale: 'en',
  },
});
