export type ErrorCode =
  | 'BAD_INPUT'
  | 'TOO_LARGE'
  | 'NOT_FOUND'
  | 'REFINEMENT_FAILED'
  | 'WRONG_PASSWORD'
  | 'JAVA_UNUSABLE'
  | 'DOWNLOAD_FAILED'
  | 'DATABASE_UNAVAILABLE'
  | 'DATABASE_HALTED'
  | 'DATABASE_IN_USE'
  | 'NEWER_FORMAT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'TIMEOUT'
  | 'BUSY'
  | 'CONFLICT'
  | 'DISK_FULL'
  | 'SERVICE_FAILED'
  | 'QUEUE_UNAVAILABLE'
  | 'RUNTIME_UNUSABLE'
  | 'PORT_UNAVAILABLE';

/** A failure that the user can mend. Its message says what happened, where, and what to do. */
export class LifepathsError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(message: string): never {
  throw new LifepathsError('BAD_INPUT', message);
}

export function messageOf(error: unknown): string {
  return error instanceof Object && 'message' in error ? String(error.message) : String(error);
}
