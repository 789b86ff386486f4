import type { ReactNode } from 'react';
import { yearName } from '../ui/words';

interface Props {
  years: [number, number];
  /** Undefined at the far end, where everything is shown. */
  year: number | undefined;
  onMove: (year: number | undefined) => void;
}

export function YearSlider({ years: [first, last], year = last, onMove }: Props): ReactNode {
  return (
    <label className="slider">
      <span>
        Up to <strong>{yearName(year)}</strong>
      </span>
      <input
        type="range"
        min={first - 1}
        max={last}
        value={year}
        aria-label="Show events up to the year"
        aria-valuetext={yearName(year)}
        onChange={({ target }) => onMove(target.valueAsNumber < last ? target.valueAsNumber : undefined)}
      />
    </label>
  );
}
