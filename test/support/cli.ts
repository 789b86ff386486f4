import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const MAIN = path.resolve('dist/cli/main.js');

/** What hangs is given up after this long, or it would keep the test run alive. */
export const PATIENCE_MS = 200_000;

export function launch(values, { input = '', env = {}, timeout = PATIENCE_MS } = {}) {
  const child = spawn(process.execPath, [MAIN, ...values], {
    env: { ...process.env, ...env },
    timeout,
    killSignal: 'SIGKILL',
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => undefined).end(input);
  const finished = once(child, 'close').then(([status]) => ({
    status,
    ...output,
    get lines() {
      return output.stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  }));
  return { child, output, finished };
}

/** The address that a launched service prints. Fails with what it said if it ends first. */
export function urlOf({ child, output, finished }) {
  return new Promise<string>((resolve, reject) => {
    child.stderr.on('data', () => {
      const [found] = /http:\/\/127\.0\.0\.1:\d+(?=\/graphql)/.exec(output.stderr) ?? [];
      if (found) resolve(found);
    });
    void finished.then(({ stderr }) => reject(new Error(stderr)));
  });
}

/** Runs the built command line as a user would. */
export function lifepaths(values, options?) {
  return launch(values, options).finished;
}

/** A new scratch folder that holds these files. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(path.join(process.env.TEST_SCRATCH, 'files-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function jsonLines(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
