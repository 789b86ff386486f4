import { rectY, ruleY } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { counted, numeral } from '../ui/words';
import { Chart } from './Chart';

interface Bin {
  fromKm: number;
  toKm: number;
  count: number;
}

export function DistanceBins({ title, bins }: { title: string; bins: Bin[] }): ReactNode {
  return (
    <Chart
      title={title}
      options={() => ({
        x: {
          type: 'symlog',
          label: 'km, on a logarithmic scale',
          labelAnchor: 'center',
          labelArrow: false,
          ticks: [0, 10, 100, 1000, 10_000],
          tickFormat: numeral,
        },
        y: { label: 'Facts', labelArrow: false, grid: true, ticks: 5 },
        marks: [
          rectY(bins, {
            ...{ x1: 'fromKm', x2: 'toKm', y: 'count', fill: 'var(--blue)', insetLeft: 1, tip: true },
            title: ({ fromKm, toKm, count }: Bin) =>
              `${numeral(fromKm)}–${numeral(toKm)} km: ${counted(count, 'fact')}`,
          }),
          ruleY([0]),
        ],
      })}
    />
  );
}
