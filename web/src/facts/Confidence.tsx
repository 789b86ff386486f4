import type { ReactNode } from 'react';
import { percent } from '../ui/words';

export function Confidence({ value }: { value: number }): ReactNode {
  return (
    <span className="confidence" title="The model’s estimate of the chance that this is right">
      <span className="gauge">
        <span style={{ width: percent(value) }} />
      </span>
      {percent(value)} confidence
    </span>
  );
}
