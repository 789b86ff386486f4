import { barX, ruleX, text } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { numeral, percent } from '../ui/words';
import { Chart } from './Chart';

interface Props {
  title: string;
  bars: { name: string; value: number }[];
  isShare?: boolean;
}

const BAR_HEIGHT = 24;
const LONGEST_NAME = 24;

export function RankedBars({ title, bars, isShare }: Props): ReactNode {
  // Bars are told apart by rank, since two can have one name.
  const ranked = bars.toSorted((a, b) => b.value - a.value).map((bar, rank) => ({ ...bar, rank }));
  const shortened = (name: string): string =>
    name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  return (
    <Chart
      title={title}
      options={() => ({
        ...{ height: BAR_HEIGHT * ranked.length, marginLeft: 155, marginRight: 48, marginTop: 0, marginBottom: 0 },
        x: { axis: null, domain: [0, ranked[0]?.value || 1] },
        y: { type: 'band', label: null, tickSize: 0, tickFormat: (rank: number) => shortened(ranked[rank]!.name) },
        marks: [
          barX(ranked, { x: 'value', y: 'rank', fill: 'var(--blue)', title: 'name' }),
          text(ranked, {
            x: 'value',
            y: 'rank',
            text: ranked.map(({ value }) => (isShare ? percent : numeral)(value)),
            textAnchor: 'start',
            dx: 5,
          }),
          ruleX([0]),
        ],
      })}
    />
  );
}
