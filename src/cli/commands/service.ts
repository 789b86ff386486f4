import type { Command } from 'commander';
import { lazy } from '../lazy';
import { withInputOptions } from '../options';
import { withServeOptions } from '../serveOptions';

export function addCommands(program: Command): void {
  withServeOptions(withInputOptions(program.command('start')))
    .description('ingest the files (or the examples), print one life path, and serve')
    .action(lazy(() => import('../start.js'), 'start'));
  withServeOptions(program.command('serve'))
    .description('answer GraphQL at /graphql')
    .action(lazy(() => import('../serve.js'), 'serve'));
}
