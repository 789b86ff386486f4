import { Option, type Command } from 'commander';
import { lazy } from '../lazy';

export function addWikidataCommands(program: Command): void {
  program
    .command('wikidata')
    .description('join the graph with Wikidata')
    .command('link')
    .description('store Wikidata items and their claims, and join people and places to them')
    .argument('[dumps...]', 'JSON dumps or saved API replies, plain, .gz or .bz2, or - for standard input')
    .addOption(new Option('--only-needed', 'from a dump, keep only what the present graph needs').conflicts('api'))
    .addOption(
      new Option('--api [url]', "send the graph's titles and ids to Wikidata's API, in place of a dump").preset(
        'https://www.wikidata.org/w/api.php',
      ),
    )
    .option('--contact <address>', 'your e-mail address or page, which Wikimedia asks for (or LIFEPATHS_CONTACT)')
    .option('--refresh', 'with --api, fetch again what is already linked')
    .action(lazy(() => import('../wikidata.js'), 'link'));
}
