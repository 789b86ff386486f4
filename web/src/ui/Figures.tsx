import type { ReactNode } from 'react';

export function Figures({ figures }: { figures: [name: string, value: string][] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
