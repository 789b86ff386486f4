import { launch } from '../../support/cli';

export const TOKEN = 'the-token-of-the-browser-tests';

/** Runs `lifepaths serve` on a free port of the scratch database. */
export async function startService(...options) {
  const { child, output, finished } = launch(['serve', '--port', '0', '--log-level', 'warn', ...options], {
    env: { LIFEPATHS_TOKEN: TOKEN },
    timeout: 0,
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', () => {
      const [found] = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stderr) ?? [];
      if (found) resolve(found);
    });
    void finished.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { url, stop: () => (child.kill(), finished) };
}
