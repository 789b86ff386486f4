import { Option, type Command } from 'commander';
import { lazy } from '../lazy';
import { withExtractOptions } from '../options';

/** It has no parser, since commander would print a refused URL with its password. */
export function queueOption(purpose: string): Option {
  return new Option(
    '--queue <url>',
    `${purpose}, such as redis://host:6379; LIFEPATHS_QUEUE_PASSWORD holds its password`,
  );
}

export function addQueueCommands(program: Command): void {
  withExtractOptions(program.command('worker'))
    .description('extract and store the shards that `ingest --queue` hands out')
    .addOption(queueOption('the Redis or Valkey to take them from').makeOptionMandatory())
    .action(lazy(() => import('../queue.js'), 'worker'));
  program
    .command('shards')
    .description("print a queue's workers, its waiting shards and its failed ones as JSON")
    .addOption(queueOption('the Redis or Valkey to look at').makeOptionMandatory())
    .action(lazy(() => import('../queue.js'), 'status'));
}
