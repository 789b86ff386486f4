import type { ReactNode } from 'react';
import type { Fact } from './fact';
import { FactRow } from './FactRow';

export interface Picking {
  pickedId: string | null;
  onPick: (id: string | null) => void;
}

/** Facts under a heading. With no facts, it is nothing. */
export function FactGroup({
  heading,
  facts,
  pickedId,
  onPick,
}: Picking & { heading: ReactNode; facts: Fact[] }): ReactNode {
  if (facts.length === 0) return null;
  return (
    <>
      <h3 className="group">{heading}</h3>
      <ul className="entries">
        {facts.map((fact) => (
          <FactRow key={fact.id} fact={fact} isOpen={fact.id === pickedId} onPick={onPick} />
        ))}
      </ul>
    </>
  );
}
