import { InvalidArgumentError, Option, type Command } from 'commander';
import { ACTIVITY_TYPES, STANCES } from '../../domain/taxonomy';
import { EXPORT_FORMATS, RECORD_KINDS } from '../../export/formats';
import { FIELDS, squeezed, type Mapping } from '../../sources/tables/fields';
import { lazy } from '../lazy';
import { numberFrom } from '../options';

function addColumn(text: string, mapping: Mapping = {}): Mapping {
  const [, name = '', header] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const field = FIELDS.find((known) => squeezed(known) === squeezed(name).replace(/^person1$/, 'person'));
  if (!field) throw new InvalidArgumentError(`Expected FIELD=HEADER, where FIELD is one of ${FIELDS.join(', ')}.`);
  return { ...mapping, [field]: header };
}

function encoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('Expected the name of an encoding, such as windows-1252.');
  }
}

export function addTableCommands(program: Command): void {
  program
    .command('import')
    .description('store tables of events, interactions or people')
    .argument('[files...]', 'CSV or TSV files, or - for standard input')
    .option('--column <field=header>', 'read this column as that field; may be repeated', addColumn)
    .addOption(new Option('--date-order <order>', 'how to read 01/02/1924').choices(['dmy', 'mdy']))
    .option('--people', 'it is a table of people and their attributes, whatever its columns')
    .option('--name <name>', 'replace the table of this name (default: the path of the file)')
    .option('--encoding <name>', 'for a file that is not UTF-8 or UTF-16', encoding)
    .action(lazy(() => import('../import.js'), 'importFiles'));

  const tables = program.command('tables').description('the imported tables');
  tables
    .command('list', { isDefault: true })
    .description('print each as a JSON line')
    .action(lazy(() => import('../import.js'), 'list'));
  tables
    .command('delete')
    .description('remove a table, and all that only it tells')
    .argument('<name>', 'its file, or the --name that it was given')
    .action(lazy(() => import('../import.js'), 'remove'));

  const year = numberFrom(-9999, 9999, 'whole number');
  program
    .command('export')
    .description('write facts for a spreadsheet, a map, Gephi or a triple store')
    .addOption(new Option('--format <format>', 'default: by the name of --output, else csv').choices(EXPORT_FORMATS))
    .option('-o, --output <file>', 'a new file, in place of standard output')
    .addOption(new Option('--only <kinds...>', 'default: all that suit the format').choices(RECORD_KINDS))
    .option('--person <names...>', 'of these people, by name, id, Wikipedia title or Wikidata id')
    .option('--place <names...>', 'in these places and all that they contain, by name or id')
    .option('--from <year>', 'not over before this year; 44 BC is -43', year)
    .option('--to <year>', 'begun by this year', year)
    .addOption(new Option('--activity <types...>', 'events of these types').choices(ACTIVITY_TYPES))
    .addOption(new Option('--stance <stances...>', 'interactions of these stances').choices(STANCES))
    .option('--min-confidence <0..1>', 'leave out less certain facts', numberFrom(0, 1, 'number'))
    .action(lazy(() => import('../export.js'), 'exportFacts'));
}
