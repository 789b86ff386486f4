import { once } from 'node:events';

export async function stopSignal(): Promise<void> {
  const listening = new AbortController();
  await Promise.race(['SIGINT', 'SIGTERM'].map((name) => once(process, name, listening)));
  // A second signal ends the process at once.
  listening.abort();
}
