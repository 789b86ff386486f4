import './facts.css';
import type { ReactNode } from 'react';

import { doubtOf, type Fact } from './fact';
import { FactDetails } from './FactDetails';
import { KindSign } from './kinds';

interface Props {
  fact: Fact;
  isOpen: boolean;
  onPick: (id: string | null) => void;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

/** One line of a list of facts, which opens to show the evidence. */
export function FactRow({ fact, isOpen, onPick }: Props): ReactNode {
  const { id, kind, title, time, place, caveat } = fact;
  const cautions = [caveat, time && doubtOf(time), place.latitude === null && 'not on the map'].filter(Boolean);
  return (
    <li className={isOpen ? 'fact open' : 'fact'} ref={isOpen ? reveal : undefined}>
      <button className="entry" aria-expanded={isOpen} onClick={() => onPick(isOpen ? null : id)}>
        <KindSign kind={kind} />
        <span className="what">
          <strong>{title}</strong> <span className="muted">{place.name}</span>{' '}
          {cautions.map((caution, index) => (
            <span key={index} className="tag">
              {caution}
            </span>
          ))}
        </span>
        <span className="when">{time?.name ?? 'undated'}</span>
      </button>
      {isOpen && <FactDetails fact={fact} onReplaced={onPick} />}
    </li>
  );
}
