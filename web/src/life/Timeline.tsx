import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { KINDS } from '../facts/kinds';
import { useWidth } from '../ui/useWidth';
import { yearName } from '../ui/words';
import { isAfter } from './extent';
import { lanesOf } from './lanes';
import type { Life } from './loadLife';
import { TimelineMark } from './TimelineMark';

/** life.css lines the slider up with these. */
const LEFT = 104;
const RIGHT = 20;
const TICK_SPACING = 75;

interface Props {
  lives: Life[];
  /** A colour for each life, in place of one for each kind. */
  colours?: string[];
  years: [number, number];
  year: number | undefined;
  /** Stretches of whole years to shade. */
  bands: [number, number][];
  pickedId: string | null;
  onPick: (id: string) => void;
}

export function Timeline({ lives, colours, years: [first, last], year, bands, pickedId, onPick }: Props): ReactNode {
  const [width, measure] = useWidth();
  const x = scaleLinear([first, last + 1], [LEFT, Math.max(width - RIGHT, LEFT)]);
  // There is no year 0, so round years before Christ lie one above a round number.
  const ticks = x
    .ticks((width - LEFT) / TICK_SPACING)
    .filter(Number.isInteger)
    .map((tick) => (tick > 0 ? tick : tick + 1))
    .filter((tick) => tick <= last);

  return (
    <div className="timeline" ref={measure} role="img" aria-label="Timeline of the listed events">
      {lives.map(({ person, facts }, index) => {
        const lanes = lanesOf(facts, x);
        const height = lanes.reduce((sum, lane) => sum + lane.height, 0);
        return (
          <div key={person.id}>
            {lives.length > 1 && <p className="whose">{person.name}</p>}
            <svg width={width} height={height}>
              {bands.map(([from, to]) => (
                <rect key={`${from} ${to}`} className="band" x={x(from)} width={x(to + 1) - x(from)} height={height} />
              ))}
              <path className="rule" d={ticks.map((tick) => `M${x(tick)} 0V${height}`).join('')} />
              {lanes.map(({ kind, top, height, marks }) => (
                <g key={kind}>
                  <path className="rule" d={`M0 ${top + height - 0.5}H${width}`} />
                  <text x={16} y={top + height / 2}>
                    {KINDS[kind].name}
                  </text>
                  {marks.map((mark) => (
                    <TimelineMark
                      key={mark.fact.id}
                      {...mark}
                      colour={colours?.[index] ?? KINDS[kind].colour}
                      isPicked={mark.fact.id === pickedId}
                      isFaded={isAfter(mark.fact, year)}
                      onPick={onPick}
                    />
                  ))}
                </g>
              ))}
              {year !== undefined && <path className="now" d={`M${x(year + 1)} 0V${height}`} />}
            </svg>
          </div>
        );
      })}
      <svg width={width} height={20}>
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={11} textAnchor="middle">
            {yearName(tick)}
          </text>
        ))}
      </svg>
    </div>
  );
}
