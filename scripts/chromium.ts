import { spawnSync } from 'node:child_process';
import type { LaunchOptions } from '@playwright/test';

/** Has Playwright drive the system's Chromium, so that no browser is downloaded. */
export function launchOptions(): LaunchOptions {
  const executablePath =
    process.env.CHROMIUM || spawnSync('command -v chromium', { shell: true, encoding: 'utf8' }).stdout.trim();
  if (!executablePath)
    throw new Error('No chromium is on PATH. Install it, or set CHROMIUM to the path of such a browser.');
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}
