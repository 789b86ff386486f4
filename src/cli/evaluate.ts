import { evaluate as score } from '../evaluation/evaluate';
import { poolOptions, type ExtractFlags } from './options';
import { print, tell } from './output';

export async function evaluate(file: string, flags: ExtractFlags): Promise<void> {
  const figures = await score(file, poolOptions(flags), ({ source, error }) =>
    tell(`${source}: ${error} (counted as nothing found)`),
  );
  await print(JSON.stringify(figures));
}
