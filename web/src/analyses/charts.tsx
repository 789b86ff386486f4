/** The kinds of chart that several analyses share. */
import { dot, line, rectY, ruleY, type ScaleOptions } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { paletteOf, type Palette } from '../ui/palette';
import { numeral, percent, yearName } from '../ui/words';
import { Chart } from './Chart';

/** One value of a series, for the whole years or ages from `from` to `to`. */
export interface Reading {
  from: number;
  to: number;
  series: string;
  value: number | null;
}

interface Props {
  title: string;
  readings: Reading[];
  /** What the values are. */
  unit: string;
  isShare?: boolean;
  /** The x axis, if it is not years. */
  axis?: string;
  palette?: Palette;
}

const DASHES = ['none', '6 3', '2 3'];

function axes({ readings, unit, isShare, axis }: Props, width: number): Record<'x' | 'y', ScaleOptions> {
  const wholeOnly = (name: (tick: number) => string) => (tick: number) => (Number.isInteger(tick) ? name(tick) : '');
  const values = readings.map(({ value }) => value ?? 0);
  const domain = [
    readings.reduce((least, { from }) => Math.min(least, from), Infinity),
    readings.reduce((most, { to }) => Math.max(most, to + 1), -Infinity),
  ];
  return {
    x: {
      label: axis ?? null,
      labelAnchor: 'center',
      labelArrow: false,
      domain,
      ticks: width / 90,
      tickFormat: wholeOnly(axis ? numeral : yearName),
    },
    y: {
      label: unit,
      labelArrow: false,
      grid: true,
      nice: !isShare,
      ticks: 5,
      tickFormat: isShare ? '~%' : values.every(Number.isInteger) ? wholeOnly(numeral) : undefined,
      domain: values.some(Boolean) ? undefined : [0, 1],
    },
  };
}

function tipOf({ isShare, axis }: Props): (reading: Reading) => string {
  const name = axis ? numeral : yearName;
  return ({ from, to, series, value }) =>
    `${series}, ${from === to ? name(from) : `${name(from)}–${name(to)}`}: ${(isShare ? percent : numeral)(value ?? 0)}`;
}

export function StackedBars(props: Props): ReactNode {
  const readings = props.readings.filter(({ value }) => value);
  const { keys, keyOf } = props.palette ?? paletteOf(readings.map(({ series, value }) => [series, value!]));
  const rank = ({ series }: Reading): number => keys.indexOf(keyOf(series));
  return (
    <Chart
      title={props.title}
      keys={keys}
      options={(width) => ({
        ...axes(props, width),
        color: { type: 'identity' },
        marks: [
          rectY(
            readings.toSorted((a, b) => rank(a) - rank(b)),
            {
              x1: 'from',
              x2: ({ to }: Reading) => to + 1,
              y: 'value',
              fill: ({ series }: Reading) => keyOf(series).colour,
              stroke: 'var(--surface)',
              strokeWidth: 0.75,
              title: tipOf(props),
              tip: true,
            },
          ),
          ruleY([0]),
        ],
      })}
    />
  );
}

/** A line breaks where a value is missing. Series differ in their dashes as well as their colour. */
export function Lines(props: Props): ReactNode {
  const { readings } = props;
  const names = [...new Set(readings.map(({ series }) => series))];
  const { keyOf } = paletteOf(names.map((name) => [name, 1]));
  const keys = names.map((name, index) => ({ ...keyOf(name), name, dashes: DASHES[index % DASHES.length] }));
  const position = { x: ({ from, to }: Reading) => (from + to + 1) / 2, y: 'value' };
  return (
    <Chart
      title={props.title}
      keys={keys.length > 1 ? keys : undefined}
      options={(width) => ({
        ...axes(props, width),
        color: { type: 'identity' },
        marks: [
          ruleY([0]),
          keys.map(({ name, colour, dashes }) =>
            line(
              readings.filter(({ series }) => series === name),
              { ...position, stroke: colour, strokeWidth: 2, strokeDasharray: dashes },
            ),
          ),
          dot(readings, {
            ...position,
            r: 3,
            fill: ({ series }: Reading) => keyOf(series).colour,
            title: tipOf(props),
            tip: true,
          }),
        ],
      })}
    />
  );
}

/** Several columns of a table of periods, each as a series. */
export function seriesOf<Row extends { from: number; to: number }>(
  rows: Row[],
  columns: Record<string, (row: Row) => number | null>,
): Reading[] {
  return Object.entries(columns).flatMap(([series, valueOf]) =>
    rows.map((row) => ({ from: row.from, to: row.to, series, value: valueOf(row) })),
  );
}
