import type { ReactNode } from 'react';
import type { Pixel, View } from './Viewport';

export interface Label extends Pixel {
  text: string;
  /** That of the mark that it stands beside. Without one, it is centred on the point. */
  radius?: number;
  className?: string;
}

interface Box extends Pixel {
  width: number;
  height: number;
}

const LETTER_WIDTH = 6.6;
const HEIGHT = 15;
const LONGEST = 30;
const CROWD = 300;
const MOST_IN_A_CROWD = 30;
const CHIEF = 12;

function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

function positionsFor({ x, y, radius }: Label, text: string): Box[] {
  const size = { width: text.length * LETTER_WIDTH, height: HEIGHT };
  if (radius === undefined) return [{ x, y, width: size.width * 1.3, height: HEIGHT }];
  const [across, down] = [radius + 3 + size.width / 2, radius + 2 + HEIGHT / 2];
  return [
    { x: x + across, y },
    { x: x - across, y },
    { x, y: y - down },
    { x, y: y + down },
  ].map((at) => ({ ...at, ...size }));
}

/** Draws the labels, the first given first, wherever each covers no mark and no other label. */
export function Labels({ labels, view }: { labels: Label[]; view: View }): ReactNode {
  const isInside = ({ x, y, width, height }: Box): boolean =>
    Math.abs(2 * x - view.width) < view.width - width && Math.abs(2 * y - view.height) < view.height - height;
  const candidates = labels.filter((label) => isInside({ ...label, width: 0, height: 0 }));
  const inSight = candidates.length > CROWD ? candidates.slice(0, MOST_IN_A_CROWD) : candidates;
  const marks = inSight.flatMap(({ x, y, radius }) =>
    radius ? { x, y, width: 1.6 * radius, height: 1.6 * radius } : [],
  );
  const taken: Box[] = [];

  return inSight.map((label, index) => {
    const text = label.text.length > LONGEST ? `${label.text.slice(0, LONGEST - 1)}…` : label.text;
    const free = positionsFor(label, text).filter(
      (box) => isInside(box) && !taken.some((other) => overlap(box, other)),
    );
    // The chief names are worth covering a small mark for.
    const box =
      free.find((at) => !marks.some((mark) => overlap(at, mark))) ??
      (index < CHIEF && label.radius ? free[0] : undefined);
    if (!box) return null;
    taken.push(box);
    const side = Math.sign(box.x - label.x);
    return (
      <text
        key={index}
        x={box.x - (side * box.width) / 2}
        y={box.y}
        textAnchor={side > 0 ? 'start' : side < 0 ? 'end' : 'middle'}
        className={`label ${label.className ?? ''}`}
      >
        {text}
      </text>
    );
  });
}
