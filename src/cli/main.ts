#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { LifepathsError } from '../domain/errors';
import { packagePath } from '../packagePath';
import { withExtractOptions, withInputOptions, withModelOptions, withServeOptions } from './options';
import { tell } from './output';

type Action = (...values: unknown[]) => Promise<void>;

/** Loads a command's code only when it runs, so that each starts quickly. */
function lazy<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Action {
  return async (...values) => ((await load())[name] as Action)(...values);
}

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as Record<
  string,
  string
>;
const program = new Command('lifepaths').description(description!).version(version!);

withServeOptions(withInputOptions(program.command('start')))
  .description('ingest the files (or the examples), print one life path, and serve')
  .action(lazy(() => import('./start.js'), 'start'));
withInputOptions(program.command('extract'))
  .description('print the facts of each document as a JSON line; needs no database')
  .action(lazy(() => import('./extract.js'), 'extract'));
withInputOptions(program.command('ingest'))
  .description('extract and store')
  .action(lazy(() => import('./ingest.js'), 'ingest'));
withModelOptions(program.command('classify'))
  .description('judge ready-made candidates; needs no database')
  .argument('<file>', 'JSON Lines, or - for standard input')
  .action(lazy(() => import('./classify.js'), 'classify'));
withExtractOptions(program.command('evaluate'))
  .description('score the model on labelled biographies or candidates')
  .argument('<file>', 'JSON Lines, or - for standard input')
  .action(lazy(() => import('./evaluate.js'), 'evaluate'));
program
  .command('delete')
  .description('remove documents, and all that only they tell')
  .argument('<ids...>')
  .action(lazy(() => import('./delete.js'), 'remove'));
program
  .command('cypher')
  .description('run a query and print each row as a JSON line')
  .argument('<query>')
  .option('--params <json>', 'values for the $parameters of the query')
  .action(lazy(() => import('./cypher.js'), 'cypher'));
withServeOptions(program.command('serve'))
  .description('answer GraphQL at /graphql')
  .action(lazy(() => import('./serve.js'), 'serve'));

const db = program.command('db').description('the managed Neo4j, which other commands start when they need it');
const dbAction = (name: 'start' | 'stop' | 'status' | 'dump' | 'load'): Action => lazy(() => import('./db.js'), name);
db.command('start').description('start it').action(dbAction('start'));
db.command('stop').description('stop it; the data stays').action(dbAction('stop'));
db.command('status').description('print whether it runs, and how to connect').action(dbAction('status'));
db.command('dump').description('write the graph to a file').argument('<file>').action(dbAction('dump'));
db.command('load')
  .description('read the graph from a dump')
  .argument('<file>')
  .option('--replace', 'overwrite a graph that holds data')
  .action(dbAction('load'));

// A reader such as `head` may leave early. The pending write then fails, and the command unwinds.
process.stdout.on('error', () => undefined);

program.parseAsync().catch((error: unknown) => {
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
  // A failed system call names its file and cause. Anything else is a bug, and shows its stack.
  if (error instanceof LifepathsError || (error instanceof Error && 'syscall' in error))
    tell(`lifepaths: ${error.message}`);
  else console.error(error);
  process.exitCode = 1;
});
