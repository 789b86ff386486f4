import { existsSync } from 'node:fs';
import express, { Router, type RequestHandler } from 'express';
import helmet from 'helmet';
import { LifepathsError } from '../domain/errors';
import { packagePath } from '../packagePath';
import { tileSource, type ServiceOptions } from './settings';

const SELF = "'self'";
const NONE = "'none'";

function protections(directives: Record<string, string[]>): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [NONE],
        baseUri: [NONE],
        frameAncestors: [NONE],
        formAction: [SELF],
        scriptSrc: [SELF],
        styleSrc: [SELF],
        fontSrc: [SELF],
        connectSrc: [SELF],
        imgSrc: [SELF, 'data:'],
        ...directives,
      },
    },
    // TLS is a proxy's business. Tile servers ask for a referrer, and get no path.
    strictTransportSecurity: false,
    referrerPolicy: { policy: 'strict-origin' },
    xFrameOptions: { action: 'deny' },
  });
}

/** A built single-page app: its files, and its page for every other path that a browser opens. */
function app(folder: string, directives: Record<string, string[]>): Router {
  const root = packagePath('dist', folder);
  return Router()
    .use(protections(directives))
    .use('/assets', express.static(`${root}/assets`, { immutable: true, maxAge: '1y', redirect: false }))
    .use(express.static(root, { index: false, redirect: false }))
    .get('/{*page}', (request, response, next) => {
      if (request.path.startsWith('/assets/') || !request.accepts('html')) return next();
      if (!existsSync(`${root}/index.html`))
        throw new LifepathsError('NOT_FOUND', 'This page is not built. Run: npm run build');
      response.sendFile('index.html', { root });
    });
}

export function pages({ tiles }: ServiceOptions): Router {
  const tileServer = tiles ? [tileSource(tiles)] : [];
  const explorer = app('web', {
    imgSrc: [SELF, 'data:', 'blob:', ...tileServer],
    connectSrc: [SELF, ...tileServer],
    workerSrc: [SELF, 'blob:'],
  });
  // GraphiQL's dialogs write style elements, and its fonts are inside its style sheet.
  const graphiql = app('graphiql', { styleSrc: [SELF, "'unsafe-inline'"], fontSrc: ['data:'] });
  return Router().use('/graphiql', graphiql).use(explorer);
}
