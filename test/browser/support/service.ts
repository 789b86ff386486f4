import { launch, urlOf } from '../../support/cli';

export const TOKEN = 'the-token-of-the-browser-tests';

/** Runs `lifepaths serve` on a free port of the scratch database. */
export async function startService(...options) {
  const service = launch(['serve', '--port', '0', '--log-level', 'warn', ...options], {
    env: { LIFEPATHS_TOKEN: TOKEN },
    timeout: 0,
  });
  return { url: await urlOf(service), stop: () => (service.child.kill(), service.finished) };
}
