import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { LifepathsError } from '../../domain/errors';
import { cacheFolder, homeFolder } from '../../folders';
import { Graph, type Connection } from '../graph';
import { checkRoom } from './diskRoom';
import { neo4jJars } from './distribution';
import { classPath, EXTRA_NAMES, extraJars, type Extra } from './extras';
import { findJava } from './java';
import { heapOptions, neo4jMemory } from './memory';
import { isRunning } from './processes';
import { LOOPBACK, settings, type Ports } from './settings';
import { withLock } from './withLock';

export type Notify = (message: string) => void;

interface State extends Ports {
  pid: number;
}

const PATIENCE_MS = 300_000;
const PATIENCE_ONCE_UP_MS = 30_000;
const JAVA_OPTIONS = [
  ...['java.nio', 'java.io', 'sun.nio.ch'].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
  '-Dfile.encoding=UTF-8',
  '-XX:+ExitOnOutOfMemoryError',
  // Left to itself the optimising compiler takes more of the processor than the queries of a short ingest do.
  ...['-XX:MaxInlineLevel=4', '-XX:FreqInlineSize=100', '-XX:InlineSmallCode=800'],
  ...['-XX:Tier4InvocationThreshold=20000', '-XX:Tier4MinInvocationThreshold=2400'],
  ...['-XX:Tier4CompileThreshold=60000', '-XX:Tier4BackEdgeThreshold=160000'],
];

/** A Neo4j of our own, in one folder. It outlives the command that started it, and all commands share it. */
export class ManagedServer {
  readonly home: string;

  constructor(private readonly notify: Notify) {
    const home = path.join(homeFolder(), 'neo4j');
    mkdirSync(home, { recursive: true, mode: 0o700 });
    this.home = realpathSync(home);
  }

  get passwordFile(): string {
    return this.file('password');
  }

  get hasData(): boolean {
    return existsSync(this.file('data/databases/neo4j'));
  }

  /** How to reach the server, if it is running. */
  status(): (Connection & State & { browser?: string }) | undefined {
    const state = this.lastState();
    if (!state || !isRunning(state.pid, `--config-dir=${this.file('conf')}`)) return undefined;
    return {
      ...state,
      uri: `bolt://${LOOPBACK}:${state.port}`,
      username: 'neo4j',
      password: readFileSync(this.passwordFile, 'utf8').trim(),
      ...(state.httpPort && { browser: `http://${LOOPBACK}:${state.httpPort}/browser/` }),
    };
  }

  start(): Promise<Connection & State> {
    return withLock(this.home, () => this.startLocked());
  }

  async open(): Promise<Graph> {
    return this.graphOf(await this.start());
  }

  /** False if it was not running. */
  stop(): Promise<boolean> {
    return withLock(this.home, () => this.stopLocked());
  }

  private has(extra: Extra): boolean {
    return existsSync(this.file(`extras/${extra}`));
  }

  /** Their jars are copied beside the graph, so that no start depends on fetching them. */
  async enable(extras: Extra[]): Promise<void> {
    const fetched = new Map<string, string>();
    for (const extra of extras.filter((name) => !this.has(name)))
      fetched.set(this.file(`extras/${extra}`), await extraJars(extra, cacheFolder(), this.notify));
    if (!fetched.size) return;
    await this.whileStopped(() => {
      for (const [folder, jars] of fetched) {
        cpSync(jars, `${folder}.new`, { recursive: true });
        renameSync(`${folder}.new`, folder);
      }
    });
  }

  async disable(extras: Extra[]): Promise<void> {
    if (!extras.some((extra) => this.has(extra))) return;
    await this.whileStopped(() => {
      for (const extra of extras) rmSync(this.file(`extras/${extra}`), { recursive: true, force: true });
    });
  }

  /** Writes the graph to an open file. */
  async dump(output: number): Promise<void> {
    // A server that was killed must recover before it can be dumped.
    await this.start();
    await this.whileStopped(() => this.admin(['database', 'dump', 'neo4j', '--to-stdout'], { output }));
  }

  /** Replaces the graph with a dump. It is unpacked beside the graph first, so a bad dump loses nothing. */
  load(input: number): Promise<void> {
    return this.whileStopped(async () => {
      await this.prepare();
      await this.admin(['database', 'load', 'incoming', '--from-stdin', '--overwrite-destination=true'], { input });
      for (const store of ['databases', 'transactions']) {
        rmSync(this.file(`data/${store}/neo4j`), { recursive: true, force: true });
        renameSync(this.file(`data/${store}/incoming`), this.file(`data/${store}/neo4j`));
      }
    });
  }

  /** A server that was running is started again afterwards. */
  private whileStopped(work: () => Promise<void> | void): Promise<void> {
    return withLock(this.home, async () => {
      const wasRunning = await this.stopLocked();
      try {
        await work();
      } finally {
        if (wasRunning) await this.startLocked();
      }
    });
  }

  private file(name: string): string {
    return path.join(this.home, name);
  }

  private lastState(): State | undefined {
    return existsSync(this.file('server.json'))
      ? (JSON.parse(readFileSync(this.file('server.json'), 'utf8')) as State)
      : undefined;
  }

  private writePrivately(name: string, content: string): void {
    writeFileSync(this.file(`${name}.new`), content, { mode: 0o600 });
    renameSync(this.file(`${name}.new`), this.file(name));
  }

  private async javaCommand(extras: Extra[] = []): Promise<[java: string, options: string[]]> {
    const [heap, java] = [heapOptions(neo4jMemory()), findJava()];
    const jars = await neo4jJars(cacheFolder(), this.notify);
    return [java, ['-cp', classPath(jars, this.file('extras'), extras), ...JAVA_OPTIONS, ...heap]];
  }

  private async admin(command: string[], { input, output }: { input?: number; output?: number } = {}): Promise<void> {
    const [java, options] = await this.javaCommand();
    // Java reads these arguments from a private file, so that a password never shows in the process list.
    this.writePrivately('admin.arguments', ['org.neo4j.cli.AdminTool', ...command].join('\n'));
    const child = spawn(java, [...options, '@admin.arguments'], {
      cwd: this.home,
      env: { ...process.env, NEO4J_HOME: this.home, NEO4J_CONF: this.file('conf') },
      stdio: [input ?? 'ignore', output ?? 'ignore', 'pipe'],
    });
    const messages = child.stderr!.toArray();
    const [status] = (await once(child, 'close')) as [number | null];
    rmSync(this.file('admin.arguments'));
    if (status !== 0)
      throw new LifepathsError(
        'DATABASE_UNAVAILABLE',
        `neo4j-admin ${command.slice(0, 2).join(' ')} failed: ${(await messages).join('').trim().slice(-600)}`,
      );
  }

  /** Writes the settings, and on first use the password. The last ports are kept if they are free. */
  private async prepare(): Promise<Ports> {
    const last = this.lastState();
    const port = await getPort({ port: last?.port, host: LOOPBACK });
    const httpPort = this.has('browser') ? await getPort({ port: last?.httpPort, host: LOOPBACK }) : undefined;
    for (const folder of ['conf', 'logs', 'import']) mkdirSync(this.file(folder), { recursive: true });
    const isNew = !existsSync(this.passwordFile);
    if (isNew && existsSync(this.file('data/databases/system'))) {
      throw new LifepathsError(
        'WRONG_PASSWORD',
        `${this.home} holds a database, but no password file. Restore ${this.passwordFile}, or set LIFEPATHS_HOME.`,
      );
    }
    writeFileSync(this.file('conf/neo4j.conf'), settings({ port, httpPort }, this.has('apoc'), neo4jMemory()));
    if (isNew) {
      const password = randomBytes(24).toString('hex');
      await this.admin(['dbms', 'set-initial-password', password]);
      this.writePrivately('password', `${password}\n`);
    }
    return { port, httpPort };
  }

  private async launch(): Promise<void> {
    checkRoom(this.home);
    const [java, options] = await this.javaCommand(EXTRA_NAMES.filter((extra) => this.has(extra)));
    this.notify(`Starting Neo4j in ${this.home}`);
    const ports = await this.prepare();
    const log = openSync(this.file('logs/console.log'), 'w');
    const server = [
      'org.neo4j.server.CommunityEntryPoint',
      `--home-dir=${this.home}`,
      `--config-dir=${this.file('conf')}`,
      '--console-mode',
    ];
    const child = spawn(java, [...options, ...server], { cwd: this.home, detached: true, stdio: ['ignore', log, log] });
    this.writePrivately('server.json', JSON.stringify({ pid: child.pid, ...ports }));
    closeSync(log);
    child.unref();
    await once(child, 'spawn');
  }

  /** A halted server that is asked to stop writes its last transaction a second time, and then cannot recover. */
  private async killHalted(pid: number): Promise<void> {
    if (this.status()?.pid === pid) await this.end(pid, 'SIGKILL');
  }

  private graphOf(running: Connection & State): Graph {
    return new Graph(running, () => this.killHalted(running.pid));
  }

  /** Why the server does not answer, if it does not. */
  private async probe(running: Connection & State): Promise<Error | undefined> {
    const graph = this.graphOf(running);
    const problem = await graph.ping().then(
      () => undefined,
      (error: Error) => error,
    );
    await graph.close();
    return problem;
  }

  private consoleLog(): Promise<string> {
    return readFile(this.file('logs/console.log'), 'utf8').catch(() => '');
  }

  private async startLocked(retries = 2): Promise<Connection & State> {
    const wasRunning = Boolean(this.status());
    if (!wasRunning) await this.launch();
    let deadline = Date.now() + PATIENCE_MS;
    for (let running; (running = this.status()) && Date.now() < deadline; await sleep(200)) {
      const problem = await this.probe(running);
      if (!problem) return running;
      if (problem instanceof LifepathsError && problem.code === 'WRONG_PASSWORD') {
        throw new LifepathsError(
          'WRONG_PASSWORD',
          `Neo4j refused the password in ${this.passwordFile}. If you changed it, write the new one there.`,
        );
      }
      // The server comes up even when its database does not.
      if (/ Started\.$/m.test(await this.consoleLog())) deadline = Math.min(deadline, Date.now() + PATIENCE_ONCE_UP_MS);
    }
    // Another program can take the port in the seconds before Java binds it.
    const mayStartAnew = wasRunning || /already in use/.test(await this.consoleLog());
    if (retries && mayStartAnew && !this.status()) return this.startLocked(retries - 1);
    checkRoom(this.home);
    throw new LifepathsError('DATABASE_UNAVAILABLE', `Neo4j did not start. Its logs are in ${this.file('logs')}`);
  }

  private async stopLocked(): Promise<boolean> {
    const running = this.status();
    if (!running) return false;
    await this.probe(running);
    if (this.status()) await this.end(running.pid, 'SIGTERM');
    return true;
  }

  private async end(pid: number, signal: NodeJS.Signals): Promise<void> {
    process.kill(pid, signal);
    for (const deadline = Date.now() + PATIENCE_MS; this.status()?.pid === pid; await sleep(100)) {
      if (Date.now() > deadline)
        throw new LifepathsError('DATABASE_UNAVAILABLE', `Neo4j (process ${pid}) did not stop.`);
    }
  }
}
