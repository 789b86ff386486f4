import { cache } from './cache';

// GraphiQL reads the same key.
const KEY = 'token';

export function currentToken(): string | null {
  return sessionStorage.getItem(KEY);
}

export async function keepToken(token: string): Promise<void> {
  // Anything else is no token, and would make every later request fail as a bad header.
  if (/^[!-~]+$/.test(token)) sessionStorage.setItem(KEY, token);
  await cache.invalidateQueries();
}

/** Takes the token out of the start link, so that an address copied from the bar does not carry it. */
export function adoptTokenOfLink(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return;
  history.replaceState(null, '', location.pathname + location.search);
  void keepToken(token);
}
