// npm runs this after an install in a clone, before it packs, and when it installs from a git URL.
import { existsSync } from 'node:fs';

const command = process.env.npm_command;
if (command === 'pack' && existsSync('node_modules')) process.argv.push('--build-only');
// It also does for every `npx lifepaths` in a clone, which must not wait for a build.
if (command !== 'exec') await import('./setUp.mjs');
