import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

/** The benchmarks, and those of the browser tests that check a budget. Each prints its figures, and fails on a miss. */
export default defineConfig(tests, {
  testDir: '..',
  outputDir: '../../test-results',
  timeout: 1_800_000,
  workers: 1,
  projects: [
    { name: 'budgets', grep: /@budget/ },
    { name: 'benchmarks', testMatch: '*.bench.ts' },
  ],
});
