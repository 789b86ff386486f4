import { InvalidArgumentError, Option, type Command } from 'commander';
import { lazy, type Action } from '../lazy';

function serverAddress(text: string): string {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username)
    throw new InvalidArgumentError('Expected an address without a user name, such as http://localhost:8080.');
  url.pathname = url.pathname.replace(/(?:\/search(?:\.php)?)?\/?$/, '/');
  return url.href;
}

export function nominatimOption(): Option {
  return new Option('--nominatim <url>', 'send the names of unresolved places to this Nominatim server').argParser(
    serverAddress,
  );
}

export function addGazetteerCommands(program: Command): void {
  const gazetteer = program.command('gazetteer').description('GeoNames dumps that add to the built-in places');
  const action = (name: 'add' | 'status' | 'remove'): Action => lazy(() => import('../gazetteer.js'), name);
  gazetteer
    .command('add')
    .description('index dumps, for every later command')
    .argument('<files...>', 'such as DE.zip or allCountries.zip from download.geonames.org/export/dump')
    .action(action('add'));
  gazetteer.command('status').description('print each added dump as a JSON line').action(action('status'));
  gazetteer
    .command('remove')
    .description('forget a dump')
    .argument('<name>', 'as status prints it')
    .action(action('remove'));
}
