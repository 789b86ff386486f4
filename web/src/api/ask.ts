import { print } from 'graphql';
import type { Operation } from './graphql';
import { currentToken } from './token';

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.code : undefined;
}

interface Reply<Data> {
  data?: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export async function ask<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Data> {
  const token = currentToken();
  const { data, errors } = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query: print(operation), variables }),
    signal,
  })
    .then((response) => response.json() as Promise<Reply<Data>>)
    .catch(() => {
      throw new ApiError('UNREACHABLE', 'The lifepaths service does not answer. Check that it is still running.');
    });
  if (errors?.[0]) throw new ApiError(errors[0].extensions?.code ?? 'UNKNOWN', errors[0].message);
  return data!;
}
