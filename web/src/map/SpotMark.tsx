import type { ReactNode } from 'react';
import { groupBy } from '../../../src/domain/collections';
import type { Spot } from './spots';
import type { Pixel } from './Viewport';

interface Props extends Pixel {
  spot: Spot;
  radius: number;
  isPicked: boolean;
  onPick: () => void;
}

/** A pie of the colours of a spot's pins. It is hollow where the point is only the middle of an area. */
export function SpotMark({ spot, x, y, radius, isPicked, onPick }: Props): ReactNode {
  const lit = spot.pins.filter(({ isFaded }) => !isFaded);
  const pins = lit.length > 0 ? lit : spot.pins;
  const slices = [...groupBy(pins, ({ colour }) => colour)]
    .map(([colour, { length }]) => ({ colour, length }))
    .sort((a, b) => a.colour.localeCompare(b.colour));
  const thickness = spot.isCoarse ? 2.5 : radius;
  return (
    <g className={lit.length > 0 ? 'spot' : 'spot faded'} transform={`translate(${x} ${y})`} onClick={onPick}>
      <title>{spot.name}</title>
      <circle r={radius + 1.25} className="rim" />
      {slices.map(({ colour, length }, index) => (
        <circle
          key={colour}
          r={radius - thickness / 2}
          fill={slices.length === 1 && !spot.isCoarse ? colour : 'none'}
          stroke={colour}
          strokeWidth={thickness}
          pathLength={pins.length}
          strokeDasharray={slices.length > 1 ? `${length} ${pins.length}` : undefined}
          strokeDashoffset={-slices.slice(0, index).reduce((sum, slice) => sum + slice.length, 0)}
          transform="rotate(-90)"
        />
      ))}
      {spot.pins.some(({ isRinged }) => isRinged) && <circle r={radius + 4} className="ring" />}
      {isPicked && <circle r={radius + 4} className="halo" />}
    </g>
  );
}
