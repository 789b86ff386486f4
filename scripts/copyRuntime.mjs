// On Linux x64 alone, onnxruntime-node's install script downloads a CUDA provider, and npm drops the package if that
// fails. Nothing in our package can turn the script off, so it carries the CPU binaries for that platform.
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const source = path.dirname(createRequire(import.meta.url).resolve('onnxruntime-node/package.json'));
const FILES = [
  ...['index', 'backend', 'binding', 'version'].map((name) => `dist/${name}.js`),
  ...['onnxruntime_binding.node', 'libonnxruntime.so.1'].map((name) => `bin/napi-v6/linux/x64/${name}`),
];

rmSync('dist/onnxruntime', { recursive: true, force: true });
for (const file of FILES) cpSync(path.join(source, file), path.join('dist/onnxruntime', file));
cpSync('scripts/onnxruntime.LICENSE', 'dist/onnxruntime/LICENSE');
