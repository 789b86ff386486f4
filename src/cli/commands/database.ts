import { Argument, type Command } from 'commander';
import { lazy, type Action } from '../lazy';

export function addDatabaseCommands(program: Command): void {
  program
    .command('cypher')
    .description('run a query and print each row as a JSON line')
    .argument('<query>')
    .option('--params <json>', 'values for the $parameters of the query')
    .action(lazy(() => import('../cypher.js'), 'cypher'));

  const db = program.command('db').description('the managed Neo4j, which other commands start when they need it');
  const dbAction = (name: 'start' | 'stop' | 'status' | 'dump' | 'load' | 'enable' | 'disable'): Action =>
    lazy(() => import('../db.js'), name);
  db.command('start').description('start it').action(dbAction('start'));
  db.command('stop').description('stop it; the data stays').action(dbAction('stop'));
  db.command('status').description('print whether it runs, and how to connect').action(dbAction('status'));
  const extra = new Argument('<extras...>', 'Neo4j Browser, or APOC for SPARQL').choices(['browser', 'apoc']);
  db.command('enable').description('fetch extras, and restart with them').addArgument(extra).action(dbAction('enable'));
  db.command('disable').description('remove extras').addArgument(extra).action(dbAction('disable'));
  db.command('dump').description('write the graph to a file').argument('<file>').action(dbAction('dump'));
  db.command('load')
    .description('read the graph from a dump')
    .argument('<file>')
    .option('--replace', 'overwrite a graph that holds data')
    .action(dbAction('load'));
}
