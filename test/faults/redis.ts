import { spawn } from 'node:child_process';
import { once } from 'node:events';
import getPort from 'get-port';
import { folderOf, lifepaths } from '../support/cli';
import { until } from './lives';

export const PASSWORD = 'sesame-7f3a';

/** A new redis-server for each test, on a free port of loopback. */
export function useRedis(world) {
  let server;
  const redis = {
    port: undefined,
    url: undefined,
    async start() {
      const settings = ['--bind', '127.0.0.1', '--port', redis.port, '--requirepass', PASSWORD, '--save', ''];
      server = spawn('redis-server', settings, { cwd: folderOf() });
      await once(server, 'spawn');
      let log = '';
      server.stdout.on('data', (text) => (log += text));
      await until(() => log.includes('Ready to accept'));
    },
    stop: () => server.kill('SIGKILL') && once(server, 'close'),
    status: async () => (await lifepaths(['shards', '--queue', redis.url])).lines[0],
    /** Like one on another machine, it has its own home and reaches Neo4j by address. */
    async worker(values = [], env?) {
      const { uri, password } = world.db.graph.connection;
      env ??= { LIFEPATHS_HOME: folderOf(), NEO4J_URI: uri.replace('bolt:', 'neo4j:'), NEO4J_PASSWORD: password };
      const worker = world.start(['worker', '--queue', redis.url, '--workers', '1', ...values], { env });
      await until(() => worker.output.stderr.includes('is ready') || worker.child.exitCode !== null);
      expect(worker.output.stderr).toContain('is ready');
      return worker;
    },
    send: (records?, values = []) => world.ingest(['--queue', redis.url, '--shard-size', '5', ...values], records),
  };
  beforeEach(async () => {
    redis.port = String(await getPort({ host: '127.0.0.1' }));
    redis.url = `redis://:${PASSWORD}@127.0.0.1:${redis.port}`;
    await redis.start();
  });
  afterEach(() => redis.stop());
  return redis;
}
