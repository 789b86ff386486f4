import type { Command } from 'commander';
import { BATCH_DOCUMENTS } from '../../ingest/batches';
import { lazy } from '../lazy';
import { numberFrom, withExtractOptions, withInputOptions, withModelOptions } from '../options';
import { queueOption } from './queue';

export function addDocumentCommands(program: Command): void {
  withInputOptions(program.command('extract'))
    .description('print the facts of each document as a JSON line; needs no database')
    .action(lazy(() => import('../extract.js'), 'extract'));
  withInputOptions(program.command('ingest'))
    .description('extract and store')
    .addOption(queueOption('leave the work to the workers at this Redis or Valkey'))
    .option(
      '--shard-size <count>',
      'the most documents that a worker gets at a time',
      numberFrom(1, BATCH_DOCUMENTS, 'whole number'),
    )
    .action(lazy(() => import('../ingest.js'), 'ingest'));
  withModelOptions(program.command('classify'))
    .description('judge ready-made candidates; needs no database')
    .argument('<file>', 'JSON Lines, or - for standard input')
    .action(lazy(() => import('../classify.js'), 'classify'));
  withExtractOptions(program.command('evaluate'))
    .description('score the model on labelled biographies, travelogues or candidates')
    .argument('<file>', 'JSON Lines, or - for standard input')
    .action(lazy(() => import('../evaluate.js'), 'evaluate'));
  program
    .command('delete')
    .description('remove documents, and all that only they tell')
    .argument('<ids...>')
    .action(lazy(() => import('../delete.js'), 'remove'));
}
