import type { ReactNode } from 'react';
import type { Key } from '../ui/Legend';
import { Basemap } from './Basemap';
import { SpotMark } from './SpotMark';
import { spotsOf, type Pin, type Spot } from './spots';
import { StepArrow, type Step } from './StepArrow';
import { Viewport } from './Viewport';

const OPTIONS = { minZoom: 0, maxZoom: 16 };
const SMALLEST = 5;
const LARGEST = 17;

export const COARSE_KEY: Key = {
  name: 'Only the country or region is known',
  colour: 'var(--muted)',
  sign: <circle r={4.5} fill="none" stroke="currentColor" strokeWidth={2} />,
};

interface Props {
  label: string;
  pins: Pin[];
  steps?: Step[];
  pickedId?: string | null;
  /** Clicking a spot again picks its next pin. */
  onPick?: (id: string) => void;
}

export function PlaceMap({ label, pins, steps = [], pickedId, onPick }: Props): ReactNode {
  const spots = spotsOf(pins);
  const distinctSteps = new Map(steps.map((step) => [JSON.stringify(step), step]));
  const picked = spots.find((spot) => spot.pins.some(({ id }) => id === pickedId));
  const heaviest = Math.max(spots[0]?.weight ?? 0, 16);
  const pickIn = (spot: Spot): void =>
    onPick?.(spot.pins[(spot.pins.findIndex(({ id }) => id === pickedId) + 1) % spot.pins.length]!.id);

  return (
    <Viewport
      label={label}
      options={OPTIONS}
      fit={spots.map(({ at }) => at)}
      closest={spots.length > 1 ? 9 : 5}
      margin={0.11}
      focus={picked?.at}
    >
      {(view) => {
        // Zoomed out, towns crowd together, so their marks shrink.
        const scale = Math.min(1, 0.5 + view.map.getZoom() / 8);
        const marks = spots.map((spot) => ({
          spot,
          ...view.project(spot.at),
          radius: scale * (SMALLEST + (LARGEST - SMALLEST) * Math.sqrt((spot.weight - 1) / heaviest)),
          isPicked: spot === picked,
        }));
        const labels = marks
          .filter(({ spot, isPicked }) => isPicked || spot.pins.some(({ isFaded }) => !isFaded))
          .sort((a, b) => Number(b.isPicked) - Number(a.isPicked))
          .map(({ spot, isPicked, radius, x, y }) => ({
            ...{ x, y, text: spot.name, radius: radius + (isPicked ? 5 : 1) },
            className: isPicked ? 'picked' : '',
          }));
        return (
          <>
            {[...distinctSteps].map(([key, step]) => (
              <StepArrow key={key} step={step} view={view} />
            ))}
            {marks.map((mark) => (
              <SpotMark key={String(mark.spot.at)} {...mark} onPick={() => pickIn(mark.spot)} />
            ))}
            <Basemap view={view} labels={labels} />
          </>
        );
      }}
    </Viewport>
  );
}
