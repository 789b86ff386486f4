import neo4j, { Neo4jError, type Driver, type ManagedTransaction, type Session } from 'neo4j-driver';
import { LifepathsError } from '../domain/errors';
import { withIntegers } from './values';

export interface Connection {
  uri: string;
  username: string;
  password: string;
  database?: string;
}

export type Parameters = Record<string, unknown>;
export type Run = <Row>(query: string, parameters?: Parameters) => Promise<Row[]>;

const UNREACHABLE = new Set<string>([neo4j.error.SERVICE_UNAVAILABLE, neo4j.error.SESSION_EXPIRED]);
const WRONG_PASSWORD = /^Neo\.ClientError\.Security\.(?:Unauthorized|AuthenticationRateLimit)$/;

function runner(transaction: ManagedTransaction): Run {
  return async <Row>(query: string, parameters: Parameters = {}) => {
    const { records } = await transaction.run(query, withIntegers(parameters) as Parameters);
    return records.map((record) => record.toObject() as Row);
  };
}

/** The one gateway to Neo4j. */
export class Graph {
  private readonly driver: Driver;

  constructor(private readonly connection: Connection) {
    const { uri, username, password } = connection;
    this.driver = neo4j.driver(uri, neo4j.auth.basic(username, password), {
      disableLosslessIntegers: true,
      telemetryDisabled: true,
      maxTransactionRetryTime: 5000,
      connectionTimeout: 10_000,
    });
  }

  read<Row>(query: string, parameters?: Parameters): Promise<Row[]> {
    return this.inSession((session) =>
      session.executeRead((transaction) => runner(transaction)<Row>(query, parameters)),
    );
  }

  /** One transaction. `work` runs again if Neo4j asks for a retry. */
  write<Result>(work: (run: Run) => Promise<Result>): Promise<Result> {
    return this.inSession((session) => session.executeWrite((transaction) => work(runner(transaction))));
  }

  /** Runs a user's own query once, handing over its rows as they arrive. */
  stream(query: string, parameters: Parameters, onRow: (row: object) => Promise<void>): Promise<void> {
    return this.inSession(async (session) => {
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

  private async inSession<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    const { uri, database } = this.connection;
    const session = this.driver.session({ database, bookmarkManager: this.driver.executeQueryBookmarkManager });
    try {
      return await work(session);
    } catch (error) {
      if (!(error instanceof Neo4jError)) throw error;
      const address = uri.replace(/\/\/.*@/, '//');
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
