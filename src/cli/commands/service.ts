import type { Command } from 'commander';
import { lazy } from '../lazy';
import { withExtractOptions, withInputOptions } from '../options';
import { withServeOptions } from '../serveOptions';

export function addServiceCommands(program: Command): void {
  withServeOptions(withInputOptions(program.command('start')), 'warn')
    .description('ingest the files (or the examples), print one life path, and serve')
    .action(lazy(() => import('../start.js'), 'start'));
  withServeOptions(withExtractOptions(program.command('serve')), 'info')
    .description('serve the explorer at / and GraphQL at /graphql')
    .action(lazy(() => import('../serve.js'), 'serve'));
}
