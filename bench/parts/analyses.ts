import { ANALYSES, ANALYSIS_NAMES } from '../../src/analysis/analyses';
import pTimeout from 'p-timeout';
import { lifepaths } from '../command';
import { groupsTable } from '../inputs/tables';
import { measure, secondsOf } from '../report';
import { withService } from '../service';
import { settings } from '../settings';
import { scratchFile } from '../workspace';
import { useGeneratedGraph } from './generate';

/** Each analysis with its defaults, over the whole generated graph. */
export async function analyses(): Promise<void> {
  const { people } = await useGeneratedGraph();
  await lifepaths(['import', await scratchFile('groups.csv', groupsTable(people)), '--name', 'groups']);
  for (const name of ANALYSIS_NAMES)
    await measure(`analyze ${name}`, () => lifepaths(['analyze', name, '--format', 'json'], settings.limit));
  for (const name of ANALYSIS_NAMES)
    await measure(`GraphQL ${name}`, () =>
      // A new service has nothing in memory, and no abandoned analysis still running.
      withService(async (ask) => {
        const query = `{ ${name} { rows { ${Object.keys(ANALYSES[name].tables.rows.columns).join(' ')} } } }`;
        return { seconds: await secondsOf(() => pTimeout(ask(query), { milliseconds: 1000 * settings.limit })) };
      }),
    );
}
