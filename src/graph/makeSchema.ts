import { Neo4jError } from 'neo4j-driver';
import { LifepathsError } from '../domain/errors';
import { cypher } from './cypherFiles';
import type { Graph, Run } from './graph';

const PATIENCE_SECONDS = 3600;
// A user's own index on an id stands in for our constraint, since writers take turns.
const ALREADY_INDEXED = 'Neo.ClientError.Schema.IndexAlreadyExists';

interface IndexState {
  name: string;
  state: string;
  owningConstraint: string | null;
}

function namesIn(statements: string[], kind: 'INDEX' | 'CONSTRAINT'): string[] {
  return statements.flatMap((statement) => new RegExp(`${kind} (lifepaths_\\w+)`).exec(statement)?.[1] ?? []);
}

/** Neo4j commits a constraint's index first. Cut off there, it never comes online, and blocks the constraint. */
async function dropHalfMade(run: Run, statements: string[]): Promise<void> {
  const constraints = namesIn(statements, 'CONSTRAINT');
  const names = [...constraints, ...namesIn(statements, 'INDEX')];
  for (const { name, state, owningConstraint } of await run<IndexState>(cypher('read/indexStates'), { names })) {
    if (!owningConstraint && (constraints.includes(name) || state === 'FAILED'))
      await run(`DROP INDEX ${name} IF EXISTS`);
  }
}

/** Other indexes of the database are not ours to wait for. */
async function awaitIndexes(run: Run, names: string[]): Promise<void> {
  for (const { name, state } of await run<IndexState>(cypher('read/indexStates'), { names })) {
    if (state === 'ONLINE') continue;
    await run('CALL db.awaitIndex($name, $seconds)', { name, seconds: PATIENCE_SECONDS }).catch((error: unknown) => {
      if (!(error instanceof Neo4jError)) throw error;
      throw new LifepathsError(
        'DATABASE_UNAVAILABLE',
        `Neo4j has not built the index ${name}. SHOW INDEXES YIELD * in Neo4j gives its state and the cause. ` +
          'No data was lost, and the next command tries again.',
      );
    });
  }
}

/** Makes constraints and indexes, one process at a time: two that make the same constraint can block each other for good. */
export function makeSchema(graph: Graph, statements: string[]): Promise<void> {
  const run: Run = (query, parameters) => graph.write((inTransaction) => inTransaction(query, parameters));
  return graph.holding(cypher('write/schemaLock'), async () => {
    await dropHalfMade(run, statements);
    for (const statement of statements) {
      await run(statement).catch((error: unknown) => {
        if (!(error instanceof Neo4jError && error.code === ALREADY_INDEXED)) throw error;
      });
    }
    await awaitIndexes(run, namesIn(statements, 'INDEX'));
  });
}
