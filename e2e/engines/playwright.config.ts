import { defineConfig } from '@playwright/test';
import { PATIENCE_MS } from './driven-visitor.ts';

/** Playwright only runs these tests. The browsers are the system's, and are driven by WebDriver. */
export default defineConfig({
  testMatch: '*.engine.ts',
  outputDir: '../../test-results/engines',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: PATIENCE_MS },
  forbidOnly: true,
  reporter: 'list',
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});
