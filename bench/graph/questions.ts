import type { Fact, PersonSpan } from '../../src/domain/facts';
import { titleId } from '../../src/domain/identity';
import { yearsOf } from '../../src/domain/time';
import { pick, seeded } from '../inputs/random';
import { biography } from './biography';
import type { Progress } from './progress';

export interface Question {
  personId: string;
  name: string;
  documentId: string;
  /** The subject of the document, who may be the same person. */
  subjectId: string;
  /** A town or a country. */
  placeId: string;
  placeName: string;
  /** The fact's own place, which may be a site in that town. */
  exactPlaceId: string;
  /** Only where the place is a country. */
  country: string | null;
  /** One year or ten. */
  from: string;
  to: string;
}

const FACTS_PER_QUESTION = 20;

/** Each is about a random dated fact, so busy people, places and years are asked for as often as the graph has them. */
export function questions(
  { people, written }: Progress,
  kind: 'events' | 'interactions',
  count: number,
  seed: string,
): Question[] {
  const random = seeded('questions', seed);
  const drawn: Question[] = [];
  while (drawn.length < count) {
    const { id: documentId, extraction } = biography(Math.floor(written * random()), people);
    const facts: (Fact & { person?: PersonSpan; people?: PersonSpan[] })[] = extraction[kind];
    for (const { time, place, person, people: pair } of facts) {
      if (!time || random() > 1 / FACTS_PER_QUESTION) continue;
      const { name } = person ?? pick(random, pair!);
      const area = place.kind === 'site' ? place.within[0]! : place;
      const [year] = yearsOf(time.value)!;
      drawn.push({
        ...{ personId: titleId(name), name, documentId, subjectId: titleId(documentId) },
        ...{ placeId: area.id, placeName: area.name, country: area.kind === 'country' ? area.country : null },
        ...{ exactPlaceId: place.id, from: String(year), to: String(year + pick(random, [0, 9])) },
      });
    }
  }
  return drawn.slice(0, count);
}
