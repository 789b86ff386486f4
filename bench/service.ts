import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Agent, request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { MAIN } from './command';
import { settings } from './settings';

export type Ask = <Data>(query: string, variables?: object) => Promise<Data>;

/** Plain `http`, since `fetch` would take much of the processor from the server that is being timed. */
function client(url: string, token: string): Ask {
  const agent = new Agent({ keepAlive: true });
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  function send(body: string): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const sent = request(url, { method: 'POST', agent, headers }, resolve).end(body);
      // The server may have closed an idle connection while this process was busy making questions.
      sent.on('error', (error) => (sent.reusedSocket ? resolve(send(body)) : reject(error)));
    });
  }
  return async <Data>(query: string, variables?: object) => {
    const reply = await send(JSON.stringify({ query, variables }));
    const { data, errors } = (await json(reply)) as { data: Data; errors?: unknown[] };
    if (errors) throw new Error(JSON.stringify(errors[0]));
    return data;
  };
}

/** Runs a GraphQL server in its own process for the length of `work`. It must print its address when ready. */
export async function withServer<Result>(command: string[], work: (ask: Ask) => Promise<Result>): Promise<Result> {
  const token = randomUUID();
  const env = { ...process.env, NODE_ENV: 'production', LIFEPATHS_TOKEN: token };
  const server = spawn(process.execPath, command, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const kill = (): boolean => server.kill('SIGKILL');
  process.once('exit', kill);
  try {
    const url = await new Promise<string>((resolve, reject) => {
      let said = '';
      server.stderr.on('data', function listen(chunk) {
        const address = /http:\/\/127\S+\/graphql/.exec((said += String(chunk)));
        if (!address) return;
        // The log of requests is read, and dropped.
        server.stderr.off('data', listen).resume();
        resolve(address[0]);
      });
      server.once('close', () => reject(new Error(said)));
    });
    return await work(client(url, token));
  } finally {
    process.off('exit', kill);
    kill();
  }
}

export function withService<Result>(work: (ask: Ask) => Promise<Result>): Promise<Result> {
  return withServer([MAIN, 'serve', '--port', '0', '--timeout', String(settings.limit)], work);
}
