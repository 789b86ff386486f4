import type { ReactNode } from 'react';
import { doubtOf } from '../facts/fact';
import { KINDS } from '../facts/kinds';
import { dotted } from '../ui/words';
import type { Placed } from './lanes';

const NARROWEST_BAR = 12;

interface Props extends Placed {
  colour: string;
  isPicked: boolean;
  isFaded: boolean;
  onPick: (id: string) => void;
}

/** A sign for a date, and a bar for a stretch of time. Either is hollow where the time is uncertain. */
export function TimelineMark({ fact, left, right, y, colour, isPicked, isFaded, onPick }: Props): ReactNode {
  const time = fact.time!;
  const { shape } = KINDS[fact.kind];
  const doubt = doubtOf(time);
  const isBar = right - left > NARROWEST_BAR && /[/X]/.test(time.edtf);
  const half = isBar ? (right - left) / 2 : 5;
  return (
    <g
      className={['moment', doubt && 'uncertain', isFaded && 'faded'].filter(Boolean).join(' ')}
      color={colour}
      transform={`translate(${(left + right) / 2} ${y})`}
      onClick={() => onPick(fact.id)}
    >
      <title>{dotted(fact.title, fact.place.name, time.name, doubt)}</title>
      {isBar ? <rect x={-half} y={-4} width={2 * half} height={8} rx={4} /> : <path d={shape} />}
      {isPicked && (
        <rect className="halo" x={-half - 4} y={isBar ? -7 : -9} width={2 * half + 8} height={isBar ? 14 : 18} rx={9} />
      )}
    </g>
  );
}
