import type { ExtractedDocument } from '../../src/domain/document';
import type { Fact, Interaction, LifeEvent, PersonSpan, Place, Span } from '../../src/domain/facts';
import { CATEGORY_OF, ACTIVITY_TYPES, type ActivityType, type Stance } from '../../src/domain/taxonomy';
import { siteIn } from '../../src/places/geocoder';
import { pick, range, seeded, skewedCount, zipf, type Random } from '../inputs/random';
import { towns, type Town } from '../inputs/towns';
import { birthYearOf, nameOf, PAPERS, partnerOf } from './population';

const LAST_YEAR = 2024;
const BUSY_YEARS = [1914, 1918, 1939, 1945, 1968];
const SITES = ['University', 'Theatre', 'Academy', 'Stadium', 'Hospital', 'Cathedral'];
const COMMON: ActivityType[] = ['career', 'career', 'career', 'education', 'competition', 'movement', 'settlement'];
const RARE = ACTIVITY_TYPES.filter((type) => type !== 'birth' && type !== 'death');
const STANCES: Stance[] = ['cooperative', 'cooperative', 'cooperative', 'neutral', 'neutral', 'adversarial'];
/** The share of interactions that also give the other person an activity. */
const SHARED = 0.3;
const INTERACTIONS = PAPERS.interactions / PAPERS.people;
/** Besides a birth. A little over, since a few merge. */
const ACTIVITIES = 1.005 * (PAPERS.activities / PAPERS.people) - 1 - SHARED * INTERACTIONS;

type Located = Place & { within: Place[] };

function anyTown(random: Random): Town {
  return towns()[zipf(random, towns().length, 3)]!;
}

function placeIn(random: Random, { entry, place, within }: Town): Located {
  const chance = random();
  if (chance < 0.08) return { ...within.at(-1)!, within: [] };
  if (chance < 0.3) return { ...siteIn(entry, `${place.name} ${pick(random, SITES)}`), within: [place, ...within] };
  return { ...place, within };
}

function timeIn(random: Random, year: number): string {
  const chance = random();
  if (chance < 0.15) return `${year}/${year + 1 + zipf(random, 30)}`;
  return chance < 0.4 ? `${year}-0${1 + Math.floor(9 * random())}-${10 + Math.floor(19 * random())}` : String(year);
}

/** The document of one person, with the extraction that a faultless model would give. */
export function biography(person: number, people: number): ExtractedDocument & { digest: string } {
  const random = seeded('biography', person);
  const [name, born, home] = [nameOf(person), birthYearOf(person), anyTown(random)];
  const end = born + 45 + Math.floor(45 * random());
  const lastYear = Math.min(end, LAST_YEAR);
  let text = '';

  function write(words: string, after = ' '): Span {
    const start = text.length;
    text += words + after;
    return { text: words, start, end: start + words.length };
  }

  function anyYear(): number {
    const busy = pick(random, BUSY_YEARS);
    if (random() < 0.3 && busy > born + 15 && busy < lastYear) return busy;
    return born + 16 + Math.floor((lastYear - born - 16) * random() ** 1.5);
  }

  function tell(names: string[], verb: string, value: string | null): Fact & { people: PersonSpan[] } {
    const place = placeIn(random, verb === 'birth' || random() < 0.2 ? home : anyTown(random));
    const start = text.length;
    const named = names.map((link, index) => ({ ...write(link, names[index + 1] ? ' and ' : ' '), name: link, link }));
    write(`appeared in the newspapers of the day for a ${verb} at`);
    const where = { ...place, ...write(place.name), containers: [], resolvedBy: 'name' as const };
    const time = value === null ? null : { ...write(value, ''), value };
    write('.');
    const evidence = { text: text.slice(start, -1), start, end: text.length - 1 };
    return { people: named, place: where, time, evidence, confidence: 0.5 + Math.floor(50 * random()) / 100 };
  }

  function event(who: string, activity: ActivityType, value: string | null): LifeEvent {
    const { people: named, ...fact } = tell([who], activity, value);
    return { ...fact, person: named[0]!, activity, category: CATEGORY_OF[activity] };
  }

  const events = [event(name, 'birth', String(born))];
  for (const index of range(skewedCount(random, ACTIVITIES))) {
    const type = pick(random, random() < 0.6 ? COMMON : RARE);
    if (index === 0 && end <= LAST_YEAR) events.push(event(name, 'death', String(end)));
    else events.push(event(name, type, type === 'education' && random() < 0.5 ? null : timeIn(random, anyYear())));
  }
  const interactions = range(skewedCount(random, 1.005 * INTERACTIONS)).map((): Interaction => {
    const other = nameOf(partnerOf(random, person, people));
    const told = tell([name, other], 'meeting', timeIn(random, anyYear()));
    const { people: pair, ...fact } = told;
    if (random() < SHARED) events.push({ ...fact, person: pair[1]!, activity: 'meet', category: CATEGORY_OF.meet });
    return { ...fact, people: [pair[0]!, pair[1]!], stance: pick(random, STANCES) };
  });
  const died = end <= LAST_YEAR ? String(end) : null;
  const subject = { name, aliases: [], born: String(born), died, wikipediaTitle: name };
  const origin = { source: 'generated', modelVersion: 'generated', digest: 'generated', cleaned: false };
  return { id: name, title: name, text, ...origin, extraction: { subject, events, interactions } };
}
