import { cell, text } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { unique } from '../../../src/domain/collections';
import { Chart } from './Chart';

const CELL_HEIGHT = 40;

export function ProfessionMatrix({
  cells,
}: {
  cells: { profession: string; other: string; count: number }[];
}): ReactNode {
  const domain = unique(cells.map(({ profession }) => profession));
  const axis = { domain, label: null, tickSize: 0, tickFormat: (name: string) => name.replace(/ & .*/, '') };
  const position = { x: 'other', y: 'profession' };
  return (
    <Chart
      title="Interactions between professions"
      options={(width) => ({
        width: Math.min(width, 130 + 64 * domain.length),
        ...{ height: 90 + CELL_HEIGHT * domain.length, marginLeft: 110, marginTop: 0, marginBottom: 90 },
        x: { ...axis, tickRotate: -45 },
        y: axis,
        opacity: { type: 'sqrt', range: [0.04, 0.6] },
        marks: [
          cell(cells, { ...position, fill: 'var(--blue)', fillOpacity: 'count' }),
          text(cells, { ...position, text: 'count' }),
        ],
      })}
    />
  );
}
