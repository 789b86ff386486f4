import './trip.css';
import type { ReactNode } from 'react';
import { groupBy } from '../../../src/domain/collections';
import { revealInPanel } from '../ui/reveal';

export interface Box {
  id: string;
  name: string;
  parentId: string | null;
  time: { name: string } | null;
  unknownTime: boolean;
  /** The names of the visits that this river, range or park lies partly in. */
  overlaps: string[];
}

interface Props {
  /** In visiting order. */
  boxes: Box[];
  pickedId?: string | null;
  onPick: (id: string) => void;
}

export function isInChain({ unknownTime, overlaps }: Box): boolean {
  return !unknownTime && overlaps.length === 0;
}

/** A visiting-order graph: a box holds the visits within it, and an arrow leads to the next. */
export function VisitBoxes({ boxes, pickedId, onPick }: Props): ReactNode {
  const families = groupBy(boxes, ({ parentId }) => parentId);

  function box(visit: Box): ReactNode {
    const { id, name, time, unknownTime, overlaps } = visit;
    return (
      <li key={id}>
        <div className={id === pickedId ? 'box picked' : 'box'}>
          <button
            aria-pressed={id === pickedId}
            ref={id === pickedId ? revealInPanel : undefined}
            onClick={() => onPick(id)}
          >
            <strong>{name}</strong>
            {time && time.name !== families.get(id)?.[0]?.time?.name && <span className="hint">{time.name}</span>}
            {overlaps.length > 0 ? (
              <span className="hint">overlaps {overlaps.join(', ')}</span>
            ) : (
              unknownTime && <span className="hint">order unknown</span>
            )}
          </button>
          {family(id)}
        </div>
      </li>
    );
  }

  function family(parentId: string | null): ReactNode {
    const children = families.get(parentId) ?? [];
    const [chain, loose] = [children.filter(isInChain), children.filter((child) => !isInChain(child))];
    const direction = chain.some(({ id }) => families.has(id)) ? 'down' : 'across';
    return (
      <>
        {chain.length > 0 && <ol className={`chain ${direction}`}>{chain.map(box)}</ol>}
        {loose.length > 0 && <ul className="loose">{loose.map(box)}</ul>}
      </>
    );
  }

  return <div className="boxes">{family(null)}</div>;
}
