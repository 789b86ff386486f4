import { Router } from 'express';
import type { Graph } from '../graph/graph';

const PATIENCE_SECONDS = 5;

/** `/live` says that the process answers, and `/ready` or `/health` that Neo4j does too. */
export function health(graph: Graph): Router {
  const impatient = graph.withTimeLimit(PATIENCE_SECONDS);
  return Router()
    .get('/live', (_request, response) => void response.json({ status: 'ok' }))
    .get(['/health', '/ready'], async (_request, response) => {
      const isUp = await impatient.read('RETURN 1').then(
        () => true,
        () => false,
      );
      response.status(isUp ? 200 : 503).json({ status: isUp ? 'ok' : 'database unavailable' });
    });
}
