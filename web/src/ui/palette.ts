import { groupBy } from '../../../src/domain/collections';
import type { Stance } from '../api/graphql';
import type { Key } from './Legend';

const SERIES = ['blue', 'orange', 'green', 'pink', 'sky', 'red', 'yellow', 'indigo'].map((name) => `var(--${name})`);
const REST: Key = { name: 'All others', colour: 'var(--grey)' };

export const STANCE_KEYS: Record<Stance, Key> = {
  COOPERATIVE: { name: 'Cooperative', colour: 'var(--blue)', dashes: 'none' },
  NEUTRAL: { name: 'Neutral', colour: 'var(--grey)', dashes: 'none' },
  ADVERSARIAL: { name: 'Adversarial', colour: 'var(--red)', dashes: '5 3' },
};

export interface Palette {
  keys: Key[];
  keyOf: (name: string) => Key;
}

/** The heaviest groups get a colour each. More than eight could not be told apart, so the rest share grey. */
export function paletteOf(weighted: [name: string, weight: number][]): Palette {
  const ranked = [...groupBy(weighted, ([name]) => name)]
    .map(([name, parts]) => ({ name, total: parts.reduce((sum, [, weight]) => sum + weight, 0) }))
    .sort((a, b) => b.total - a.total);
  const keys = ranked.slice(0, SERIES.length).map(({ name }, index) => ({ name, colour: SERIES[index]! }));
  return {
    keys: ranked.length > keys.length ? [...keys, REST] : keys,
    keyOf: (name) => keys.find((key) => key.name === name) ?? REST,
  };
}
