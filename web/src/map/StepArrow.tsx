import type { ReactNode } from 'react';
import type { Position, View } from './Viewport';

export interface Step {
  from: Position;
  to: Position;
  colour: string;
  isAssumed?: boolean;
  isFaded?: boolean;
}

const BEND = 0.16;
const SHORTEST_WITH_HEAD = 36;

/** It bends to one side, so that the way there and the way back stay apart. */
export function StepArrow({ step, view }: { step: Step; view: View }): ReactNode {
  const [a, b] = [view.project(step.from), view.project(step.to)];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const aside = (share: number): string => `${(a.x + b.x) / 2 + dy * share} ${(a.y + b.y) / 2 - dx * share}`;
  return (
    <g className={step.isFaded ? 'step faded' : 'step'} color={step.colour}>
      <path d={`M${a.x} ${a.y}Q${aside(BEND)} ${b.x} ${b.y}`} strokeDasharray={step.isAssumed ? '4 4' : undefined} />
      {Math.hypot(dx, dy) > SHORTEST_WITH_HEAD && (
        <polygon
          points="5,0 -4,4 -2,0 -4,-4"
          transform={`translate(${aside(BEND / 2)}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        />
      )}
    </g>
  );
}
