import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { LifepathsError, messageOf } from '../domain/errors';
import { cypher } from '../graph/cypherFiles';
import type { Extra } from '../graph/managed/extras';
import { ManagedServer } from '../graph/managed/managedServer';
import { print, tell } from './output';
import { withGraph } from './withGraph';

function managedServer(): ManagedServer {
  if (process.env.NEO4J_URI)
    throw new LifepathsError(
      'BAD_INPUT',
      '`db` manages only the built-in database, but NEO4J_URI names another. Unset it first.',
    );
  return new ManagedServer(tell);
}

export async function status(): Promise<void> {
  const server = managedServer();
  const { uri, username, pid, browser } = server.status() ?? {};
  await print(
    JSON.stringify({
      running: Boolean(uri),
      home: server.home,
      ...(uri && { uri, username, passwordFile: server.passwordFile, pid, browser }),
    }),
  );
}

export async function start(): Promise<void> {
  managedServer();
  await withGraph(status);
}

export async function stop(): Promise<void> {
  tell((await managedServer().stop()) ? 'Neo4j has stopped.' : 'Neo4j was not running.');
}

export async function enable(extras: Extra[]): Promise<void> {
  await managedServer().enable(extras);
  await start();
}

export async function disable(extras: Extra[]): Promise<void> {
  await managedServer().disable(extras);
  await status();
}

function openFile(file: string, flags: string): ReturnType<typeof open> {
  return open(file, flags, 0o600).catch((error: unknown) => {
    throw new LifepathsError('BAD_INPUT', `${file}: ${messageOf(error)}`);
  });
}

export async function dump(file: string): Promise<void> {
  const server = managedServer();
  if (!server.hasData) throw new LifepathsError('NOT_FOUND', `${server.home} holds no database yet.`);
  if (existsSync(file)) throw new LifepathsError('BAD_INPUT', `${file} exists already. Name a new file.`);
  const output = await openFile(file, 'wx');
  try {
    await server.dump(output.fd);
  } catch (error) {
    await rm(file);
    throw error;
  } finally {
    await output.close();
  }
  tell(`Wrote ${file}`);
}

export async function load(file: string, { replace = false }: { replace?: boolean }): Promise<void> {
  const server = managedServer();
  const input = await openFile(file, 'r');
  try {
    if (server.hasData && !replace) {
      await withGraph(async (graph) => {
        if (!(await graph.read(cypher('read/anyData'))).length) return;
        throw new LifepathsError(
          'DATABASE_IN_USE',
          `${server.home} holds a graph. Pass --replace to overwrite it, or set LIFEPATHS_HOME.`,
        );
      });
    }
    await server.load(input.fd);
  } finally {
    await input.close();
  }
  tell(`Loaded ${file}`);
}
