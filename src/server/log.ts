import type { RequestHandler } from 'express';
import pino, { type Logger } from 'pino';
import type { ServiceOptions } from './settings';

const STANDARD_ERROR = 2;
const MAX_UNWRITTEN_BYTES = 4_000_000;

export function createLog({ logLevel = 'warn' }: ServiceOptions): Logger {
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    // A slow reader of the log must not hold up requests.
    pino.destination({ dest: STANDARD_ERROR, sync: false, maxLength: MAX_UNWRITTEN_BYTES }),
  );
}

/** Queries, variables and headers stay out of the log: they hold users' text and the token. */
export function logRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    const [{ method, path }, start] = [request, performance.now()];
    response.on('finish', () => {
      const name = (request.body as { operationName?: unknown } | undefined)?.operationName;
      const operation = typeof name === 'string' ? name.slice(0, 100) : undefined;
      log.info(
        { method, path, operation, status: response.statusCode, ms: Math.round(performance.now() - start) },
        'request',
      );
    });
    next();
  };
}
