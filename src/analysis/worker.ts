import { LifepathsError, type ErrorCode } from '../domain/errors';
import { Graph, type Connection } from '../graph/graph';
import type { Request } from './analyses';
import { analyze } from './analyze';

export interface Task {
  connection: Connection;
  request: Request;
}

/** An error loses its class and its code between threads, so one for the user travels as data. */
export type Outcome = { result: object } | { code: ErrorCode; message: string };

export async function run({ connection, request }: Task): Promise<Outcome> {
  const graph = new Graph(connection);
  try {
    return { result: await analyze(graph, request) };
  } catch (error) {
    if (error instanceof LifepathsError) return { code: error.code, message: error.message };
    throw error;
  } finally {
    await graph.close();
  }
}
