import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { LifepathsError } from '../domain/errors';
import { DEFAULT_HOST, isExposed, LOOPBACK, type ServiceOptions } from './settings';

/** What one request may do. Each check throws if it may not. */
export interface Access {
  hasToken: boolean;
  mayExtract: boolean;
  checkRead(): void;
  checkChange(): void;
  checkExtract(): void;
}

function hashOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

export function accessOf(options: ServiceOptions, authorization = ''): Access {
  const [, sent] = /^Bearer +(\S+)$/i.exec(authorization) ?? [];
  const hasToken = Boolean(options.token && sent && timingSafeEqual(hashOf(sent), hashOf(options.token)));
  const isLocal = !isExposed(options) && !options.public;
  const needs = (what: string, isFree: boolean): void => {
    if (hasToken || isFree) return;
    if (!options.token)
      throw new LifepathsError(
        'FORBIDDEN',
        `${what} needs a token, and this service has none. Start it with LIFEPATHS_TOKEN set.`,
      );
    const mend = sent ? 'The one that was sent is wrong.' : 'Send it as "Authorization: Bearer TOKEN".';
    throw new LifepathsError('UNAUTHENTICATED', `${what} needs the service's token. ${mend}`);
  };
  return {
    hasToken,
    mayExtract: hasToken || isLocal,
    checkRead: () => needs('Reading', isLocal || Boolean(options.public)),
    checkChange: () => needs('A change', false),
    // It takes seconds of a core, which the public must not be able to spend.
    checkExtract: () => needs('Extraction', isLocal),
  };
}

function isAllowed(name: string, { allowHost = [] }: ServiceOptions): boolean {
  return allowHost.some((allowed) => allowed.toLowerCase() === name.toLowerCase());
}

/** A web page can point its own name at 127.0.0.1 and then read a local service, unless the name is checked. */
export function knownHostsOnly(options: ServiceOptions): RequestHandler {
  // An address that is open to the network has names that only its operator knows.
  const takesAny = !LOOPBACK.test(options.host ?? DEFAULT_HOST) && !options.allowHost?.length;
  return ({ hostname = '' }, _response, next) => {
    if (takesAny || LOOPBACK.test(hostname) || isAllowed(hostname, options)) return next();
    throw new LifepathsError('FORBIDDEN', 'This service does not answer under that host name. See --allow-host.');
  };
}

/** Another site's page cannot read our answers, but could still make its visitor's browser send requests. */
export function ownPagesOnly(options: ServiceOptions): RequestHandler {
  return ({ headers: { origin, host } }, _response, next) => {
    // Desktop clients and browser extensions send origins of their own schemes.
    if (!origin || !/^(?:https?:|null$)/i.test(origin)) return next();
    const page = URL.canParse(origin) ? new URL(origin) : undefined;
    if (page && (page.host === host || isAllowed(page.hostname, options))) return next();
    throw new LifepathsError('FORBIDDEN', 'Pages of other sites may not use this service.');
  };
}
