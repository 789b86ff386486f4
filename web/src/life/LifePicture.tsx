import './life.css';
import type { ReactNode } from 'react';
import { pinOf } from '../facts/fact';
import { COARSE_KEY, PlaceMap } from '../map/PlaceMap';
import { isCoarse } from '../map/spots';
import { Legend, type Key } from '../ui/Legend';
import type { Crossing } from './crossings';
import { isAfter, yearsAmong } from './extent';
import type { Life } from './loadLife';
import { stepsOf } from './steps';
import { Timeline } from './Timeline';
import { useYear } from './useYear';
import { YearSlider } from './YearSlider';

const PATH_COLOUR = 'var(--muted)';
const PERSON_COLOURS = ['var(--blue)', 'var(--orange)'];
const CROSSED_KEY: Key = { name: 'Where they crossed', colour: 'var(--ink)', sign: <circle className="ring" r={6} /> };
const DOUBT_KEYS: Key[] = [
  { name: 'Order assumed', colour: PATH_COLOUR, dashes: '4 4' },
  COARSE_KEY,
  {
    name: 'Uncertain date',
    colour: PATH_COLOUR,
    sign: (
      <g className="moment uncertain">
        <rect x={-9} y={-4} width={18} height={8} rx={4} />
      </g>
    ),
  },
];

interface Props {
  lives: Life[];
  crossings: Crossing[];
  pickedId: string | null;
  onPick: (id: string) => void;
}

/** The map and the timeline of one life, or of two laid over each other. */
export function LifePicture({ lives, crossings, pickedId, onPick }: Props): ReactNode {
  const [year, setYear] = useYear();
  const isPair = lives.length > 1;
  const facts = lives.flatMap((life) => life.facts);
  const years = yearsAmong(facts);
  const crossed = new Set(crossings.flatMap(({ own, other }) => [own.id, other.id]));
  const pins = lives.flatMap((life, index) =>
    life.facts.map((fact) => ({
      ...pinOf(fact),
      ...(isPair && { colour: PERSON_COLOURS[index]! }),
      isFaded: isAfter(fact, year),
      isRinged: crossed.has(fact.id),
    })),
  );
  const steps = lives.flatMap(({ activities }, index) =>
    stepsOf(activities, isPair ? PERSON_COLOURS[index]! : PATH_COLOUR, year),
  );
  const bands = new Map(crossings.flatMap(({ years: both }) => (both ? [[String(both), both]] : [])));
  const pathKeys = isPair
    ? [...lives.map(({ person }, index) => ({ name: person.name, colour: PERSON_COLOURS[index]! })), CROSSED_KEY]
    : [{ name: 'Next move', colour: PATH_COLOUR, dashes: 'none' }];
  const doubtKeys = DOUBT_KEYS.filter((key) => key !== COARSE_KEY || facts.some(({ place }) => isCoarse(place)));

  return (
    <section className="card" aria-label="Map and timeline">
      <PlaceMap label="Map of the listed events" pins={pins} steps={steps} pickedId={pickedId} onPick={onPick} />
      {years && (
        <>
          <Timeline
            lives={lives}
            colours={isPair ? PERSON_COLOURS : undefined}
            years={years}
            year={year}
            bands={[...bands.values()]}
            pickedId={pickedId}
            onPick={onPick}
          />
          <YearSlider years={years} year={year} onMove={setYear} />
        </>
      )}
      <div className="caption">
        <Legend keys={[...pathKeys, ...doubtKeys]} />
      </div>
    </section>
  );
}
