import type { ReactNode } from 'react';

export interface Key {
  name: string;
  colour: string;
  /** A line with this dash pattern, in place of a square. */
  dashes?: string;
  /** Any other sign, drawn around 0,0. */
  sign?: ReactNode;
}

function Sign({ colour, dashes, sign }: Key): ReactNode {
  if (sign) return <g color={colour}>{sign}</g>;
  if (dashes) return <path d="M-10 0H10" stroke={colour} strokeWidth={2} strokeDasharray={dashes} />;
  return <rect x={-6} y={-6} width={12} height={12} rx={2} fill={colour} />;
}

export function Legend({ keys }: { keys: Key[] }): ReactNode {
  return (
    <ul className="legend" aria-label="Legend">
      {keys.map((key, index) => (
        <li key={index}>
          <svg width={20} height={16} viewBox="-10 -8 20 16" aria-hidden>
            <Sign {...key} />
          </svg>
          {key.name}
        </li>
      ))}
    </ul>
  );
}
