// Installs and builds whatever is missing or out of date. It needs nothing but Node, so it runs in a fresh clone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function filesOf(entry) {
  return statSync(entry).isDirectory()
    ? readdirSync(entry)
        .sort()
        .flatMap((name) => filesOf(path.join(entry, name)))
    : [entry];
}

function run(command, ...values) {
  // Standard output belongs to the command that follows.
  const { status } = spawnSync(command, values, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Does the work unless the stamp shows that it was done for these inputs. */
function step(message, stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesOf)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(message);
  work();
  writeFileSync(stamp, digest);
}

// `npm run build` follows the user's own install.
if (!process.argv.includes('--build-only')) {
  step('Setting up dependencies', 'node_modules/.stamp', ['package-lock.json'], () => {
    const isNpmInstalling = ['ci', 'install'].includes(process.env.npm_command);
    if (isNpmInstalling && ['typescript', 'onnxruntime-node'].every((name) => existsSync(`node_modules/${name}`)))
      return;
    // No dependency needs its install script, and onnxruntime's would download CUDA libraries.
    // The last two flags undo what `npm install --global` and `npm pack --dry-run` hand down.
    const flags = ['--ignore-scripts', '--include=dev', '--include=optional', '--global=false', '--dry-run=false'];
    run('npm', 'ci', '--loglevel=error', ...flags);
  });
}
step('Compiling', 'dist/.stamp', ['src', 'tsconfig.json', 'package-lock.json'], () => {
  for (const name of existsSync('dist') ? readdirSync('dist') : [])
    if (!['gazetteer', 'graphiql', 'onnxruntime', 'web'].includes(name)) rmSync(`dist/${name}`, { recursive: true });
  run(process.execPath, 'node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json');
  chmodSync('dist/cli/main.js', 0o755);
});
step(
  'Bundling GraphiQL',
  'dist/graphiql/.stamp',
  ['graphiql', 'scripts/buildGraphiql.mjs', 'package-lock.json'],
  () => {
    run(process.execPath, 'scripts/buildGraphiql.mjs');
  },
);
step('Building the explorer', 'dist/web/.stamp', ['web', 'src/domain', 'src/export', 'package-lock.json'], () => {
  run(process.execPath, 'node_modules/vite/bin/vite.js', 'build', 'web', '--logLevel', 'warn');
});
step('Copying the runtime', 'dist/onnxruntime/.stamp', ['scripts/copyRuntime.mjs', 'package-lock.json'], () => {
  run(process.execPath, 'scripts/copyRuntime.mjs');
});
const gazetteerInputs = [
  'scripts/buildGazetteer.ts',
  'scripts/gazetteer',
  'src/places/aliases.ts',
  'src/places/gazetteer.ts',
  'src/places/geonames/row.ts',
  'src/domain/names.ts',
  'package-lock.json',
];
step('Building the gazetteer', 'dist/gazetteer/.stamp', gazetteerInputs, () => {
  run(process.execPath, '--import', 'tsx', 'scripts/buildGazetteer.ts');
});
