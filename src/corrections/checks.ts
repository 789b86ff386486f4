import { LifepathsError, refuse } from '../domain/errors';

export const MAX_NOTE_LENGTH = 5000;
export const ONE_PERSON = 'An interaction needs two different people.';

export function unknown(kind: string, id: string): never {
  throw new LifepathsError('NOT_FOUND', `No ${kind} has the id "${id}", so nothing was changed.`);
}

export function checkedText(field: string, text: string, limit: number): string {
  if (!text.trim()) refuse(`"${field}" is empty.`);
  if (text.length > limit) refuse(`"${field}" has ${text.length} characters, and the limit is ${limit}.`);
  return text.trim();
}
