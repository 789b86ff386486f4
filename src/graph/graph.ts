import pTimeout from 'p-timeout';
import neo4j, { Neo4jError, type Driver, type ManagedTransaction, type Session, type SessionMode } from 'neo4j-driver';
import { LifepathsError } from '../domain/errors';
import { cypher } from './cypherFiles';
import { withIntegers } from './values';

export interface Connection {
  uri: string;
  username: string;
  password: string;
  database?: string;
}

export type Parameters = Record<string, unknown>;
export type Run = <Row>(query: string, parameters?: Parameters) => Promise<Row[]>;

const UNREACHABLE = new Set<string>([
  neo4j.error.SERVICE_UNAVAILABLE,
  neo4j.error.SESSION_EXPIRED,
  'Neo.TransientError.General.DatabaseUnavailable',
]);
const TIMED_OUT = /^Neo\.ClientError\.Transaction\.(?:TransactionTimedOut|LockClientStopped)/;
const NO_SPACE = /no space left|quota exceeded|not enough space/i;
const ALL_ROWS = -1;
const WRONG_PASSWORD = /^Neo\.ClientError\.Security\.(?:Unauthorized|AuthenticationRateLimit)$/;

function runner(run: ManagedTransaction['run']): Run {
  return async <Row>(query: string, parameters: Parameters = {}) => {
    const { records } = await run(query, withIntegers(parameters) as Parameters);
    return records.map((record) => record.toObject() as Row);
  };
}

/** The one gateway to Neo4j. */
export class Graph {
  private readonly driver: Driver;
  /** In milliseconds. */
  private readonly timeout?: number;
  private readonly readMode: SessionMode = 'READ';

  /** `onHalt` is called when Neo4j is found to have halted the database. */
  constructor(
    readonly connection: Connection,
    private readonly onHalt?: () => Promise<void>,
  ) {
    const { uri, username, password } = connection;
    this.driver = neo4j.driver(uri, neo4j.auth.basic(username, password), {
      disableLosslessIntegers: true,
      telemetryDisabled: true,
      maxTransactionRetryTime: 5000,
      connectionTimeout: 10_000,
    });
  }

  /** The same graph and connections, where Neo4j ends each transaction that takes longer than this. */
  withTimeLimit(seconds: number): Graph {
    return Object.assign(Object.create(this) as Graph, { timeout: Math.ceil(1000 * seconds) });
  }

  /** The same graph and connections, read from a cluster's leader, which alone has other machines' latest writes. */
  onLeader(): Graph {
    return Object.assign(Object.create(this) as Graph, { readMode: 'WRITE' });
  }

  read<Row>(query: string, parameters?: Parameters): Promise<Row[]> {
    const { timeout } = this;
    const rows = this.inSession(this.readMode, ALL_ROWS, async (session) => {
      // With no BEGIN and no COMMIT, a read is one round trip.
      const once = runner((text, values) => session.run(text, values, { timeout }));
      try {
        return await once<Row>(query, parameters);
      } catch (error) {
        if (!neo4j.isRetryableError(error)) throw error;
        // A client that waits should hear at once that Neo4j is down.
        if (timeout) return once<Row>(query, parameters);
        const execute = this.readMode === 'READ' ? 'executeRead' : 'executeWrite';
        return session[execute]((transaction) => runner(transaction.run.bind(transaction))<Row>(query, parameters));
      }
    });
    // Neo4j checks its limits only every few seconds, and not at all when it hangs.
    return timeout ? pTimeout(rows, { milliseconds: timeout, fallback: () => Promise.reject(this.tooSlow()) }) : rows;
  }

  /** One transaction. `work` runs again if Neo4j asks for a retry. */
  write<Result>(work: (run: Run) => Promise<Result>): Promise<Result> {
    return this.inSession('WRITE', ALL_ROWS, (session) =>
      session.executeWrite((transaction) => work(runner(transaction.run.bind(transaction))), { timeout: this.timeout }),
    );
  }

  /** Runs `work` while a transaction holds the locks that `query` takes. It is rolled back, also if this process dies. */
  holding<Result>(query: string, work: () => Promise<Result>): Promise<Result> {
    return this.inSession('WRITE', ALL_ROWS, async (session) => {
      await session.beginTransaction().run(query);
      return work();
    });
  }

  /** Runs a user's own query once, handing over its rows as they arrive. */
  stream(query: string, parameters: Parameters, onRow: (row: object) => Promise<void>): Promise<void> {
    return this.inSession('WRITE', undefined, async (session) => {
      for await (const record of session.run(query, withIntegers(parameters) as Parameters))
        await onRow(record.toObject());
    });
  }

  /** Fails at once, with no retry, unless the database answers. */
  ping(): Promise<void> {
    return this.stream('RETURN 1', {}, () => Promise.resolve());
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private tooSlow(): LifepathsError {
    const limit = this.timeout ? `${this.timeout / 1000} s` : 'the time that it allows';
    return new LifepathsError('TIMEOUT', `Neo4j did not finish within ${limit}. Ask for less, or try again later.`);
  }

  /** After a failed write Neo4j halts the database, and keeps the cause in its status only. */
  private async whyHalted(): Promise<string | undefined> {
    const parameters = { database: this.connection.database ?? null };
    const session = this.driver.session({ database: 'system', defaultAccessMode: 'READ' });
    try {
      const { records } = await session.run<{ statusMessage: string }>(cypher('read/databaseTrouble'), parameters);
      return records[0]?.get('statusMessage');
    } catch {
      return undefined;
    } finally {
      await session.close();
    }
  }

  private async inSession<Result>(
    defaultAccessMode: SessionMode,
    fetchSize: number | undefined,
    work: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const { uri, database } = this.connection;
    const bookmarkManager = this.driver.executeQueryBookmarkManager;
    const session = this.driver.session({ database, defaultAccessMode, fetchSize, bookmarkManager });
    try {
      return await work(session);
    } catch (error) {
      if (!(error instanceof Neo4jError)) throw error;
      if (TIMED_OUT.test(error.code)) throw this.tooSlow();
      const address = uri.replace(/\/\/.*@/, '//');
      const halt = error.code.startsWith('Neo.DatabaseError.') ? await this.whyHalted() : undefined;
      if (halt) await this.onHalt?.();
      if (halt && NO_SPACE.test(halt))
        throw new LifepathsError(
          'DISK_FULL',
          `The disk of Neo4j at ${address} is full. What was stored is safe. Free some space, ` +
            'restart Neo4j unless lifepaths manages it, and run the command again.',
        );
      if (halt)
        throw new LifepathsError('DATABASE_HALTED', `Neo4j at ${address} has halted (${halt}), and needs a restart.`);
      if (UNREACHABLE.has(error.code))
        throw new LifepathsError(
          'DATABASE_UNAVAILABLE',
          `Neo4j does not answer at ${address}. Check that it is running.`,
        );
      if (WRONG_PASSWORD.test(error.code))
        throw new LifepathsError(
          'WRONG_PASSWORD',
          `Neo4j at ${address} refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.`,
        );
      throw error;
    } finally {
      await session.close();
    }
  }
}
