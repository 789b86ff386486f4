import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';

export default defineConfig({
  globalSetup: './support/startService.ts',
  outputDir: '../../coverage/browser',
  // The tests share one database.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 }, screenshot: 'only-on-failure' },
  projects: [
    { name: 'start', testMatch: 'firstUse.browser.ts' },
    { name: 'views', testMatch: '*.browser.ts', testIgnore: 'firstUse.browser.ts', dependencies: ['start'] },
  ],
});
