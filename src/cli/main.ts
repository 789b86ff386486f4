#!/usr/bin/env node
import { Command } from 'commander';
import { LifepathsError } from '../domain/errors';
import { PACKAGE } from '../packageInfo';
import { addAnalysisCommands } from './commands/analyses';
import { addDatabaseCommands } from './commands/database';
import { addDocumentCommands } from './commands/documents';
import { addGazetteerCommands } from './commands/places';
import { addQueueCommands } from './commands/queue';
import { addServiceCommands } from './commands/service';
import { addTableCommands } from './commands/tables';
import { addWikidataCommands } from './commands/wikidata';
import { tell } from './output';

const program = new Command('lifepaths').description(PACKAGE.description).version(PACKAGE.version);

addServiceCommands(program);
addDocumentCommands(program);
addTableCommands(program);
addWikidataCommands(program);
addAnalysisCommands(program);
addGazetteerCommands(program);
addQueueCommands(program);
addDatabaseCommands(program);

// A reader such as `head` may leave early. The pending write then fails, and the command unwinds.
process.stdout.on('error', () => undefined);

program.parseAsync().catch((error: unknown) => {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EPIPE') return;
  if (code === 'ENOSPC' || code === 'EDQUOT')
    tell(`lifepaths: The disk is full (${message}). Free some space, and run the command again.`);
  // A failed system call names its file and cause. Anything else is a bug, and shows its stack.
  else if (error instanceof LifepathsError || (error instanceof Error && 'syscall' in error))
    tell(`lifepaths: ${error.message}`);
  else console.error(error);
  process.exitCode = 1;
});
