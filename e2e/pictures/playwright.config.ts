import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

/** These scripts use the production build as a customer would, and save pictures of it. */
export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.pictures.ts',
  outputDir: '../../test-results',
  timeout: 3_600_000,
  workers: 1,
});
