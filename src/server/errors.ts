/** The one place that decides what a client learns of a failure. */
import { unwrapResolverError } from '@apollo/server/errors';
import type { ErrorRequestHandler } from 'express';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { LifepathsError, messageOf, type ErrorCode } from '../domain/errors';

const STATUSES: Partial<Record<ErrorCode, number>> = { UNAUTHENTICATED: 401, FORBIDDEN: 403, NOT_FOUND: 404 };
const DATABASE_FAULTS: ErrorCode[] = ['DATABASE_UNAVAILABLE', 'DATABASE_HALTED', 'DISK_FULL', 'WRONG_PASSWORD'];

function shown(error: unknown, log: Logger): GraphQLFormattedError {
  const isOurs = error instanceof LifepathsError;
  if (isOurs && error.code === 'TIMEOUT') log.warn({ code: error.code }, error.message);
  if (isOurs && !DATABASE_FAULTS.includes(error.code))
    return { message: error.message, extensions: { code: error.code } };
  // These messages quote Cypher, or give the database's address, so they go to the log only.
  log.error(isOurs ? { code: error.code } : { err: error }, messageOf(error));
  return isOurs
    ? {
        message: 'The service cannot reach Neo4j. It will answer again once it can.',
        extensions: { code: 'DATABASE_UNAVAILABLE' },
      }
    : { message: 'The service failed. Its log has the cause.', extensions: { code: 'INTERNAL_SERVER_ERROR' } };
}

export function formatError(formatted: GraphQLFormattedError, error: unknown, log: Logger): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  return cause instanceof GraphQLError ? formatted : { ...formatted, ...shown(cause, log) };
}

/** For a plugin, where Apollo takes only its own kind of error. */
export function asRefusal({ code, message }: LifepathsError): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status: STATUSES[code] ?? 400 } } });
}

/** Failures before GraphQL sees the request get the same shape as its own. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number; limit?: number }, _request, response, next) => {
    if (response.headersSent) return next(error);
    const answer = (status: number, body: GraphQLFormattedError): void =>
      void response.status(status).json({ errors: [body] });
    if (error instanceof LifepathsError) answer(STATUSES[error.code] ?? 400, shown(error, log));
    else if (error.limit)
      answer(413, { message: `The request is larger than ${error.limit} bytes.`, extensions: { code: 'TOO_LARGE' } });
    else if (error.status && error.status < 500 && !('syscall' in error))
      answer(error.status, { message: error.message, extensions: { code: 'BAD_REQUEST' } });
    else answer(500, shown(error, log));
  };
}
