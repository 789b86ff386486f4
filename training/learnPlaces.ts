/**
 * Learns which town each place name of the labelled biographies means, or stands in.
 * Usage: tsx training/learnPlaces.ts TRAIN.jsonl > scripts/gazetteer/learnt.txt
 */
import { maxBy } from '../src/domain/collections';
import { kilometres, type Coordinates } from '../src/domain/distance';
import { compareText } from '../src/domain/ids';
import { isWideArea } from '../src/places/candidates';
import { isGovernment } from '../src/places/capitals';
import { isNear } from '../src/places/containment';
import { Gazetteer, placeKey, type Entry } from '../src/places/gazetteer';
import { isCommonName, isStreet } from '../src/places/townsInName';
import { readJsonLines } from './examples/labelled';

interface Label {
  text: string;
  containers: unknown[];
  town: string | null;
  country: string | null;
  latitude: number | null;
  longitude: number | null;
}

/** What moves from town to town, or is numbered by its year. */
const HAPPENING =
  /\d{4}|\b(?:games|olympi\w+|paralympi\w+|championships?|cup|conventions?|congress|conference|universiade|finals?|tour|series|contest|summit|miss|world)\b/i;
const SAME_TOWN_KM = 30;
/** Without coordinates, a label's town is the namesake of its country that is so many times larger than the others. */
const DOMINANCE = 5;

const gazetteer = new Gazetteer(null);

function bearersOf(name: string): Entry[] {
  return gazetteer.lookUp(name).flatMap(({ entry, match }) => (match === 'seat' ? [] : entry));
}

function townOf(label: Label): Entry | undefined {
  const towns = bearersOf(label.town ?? '').filter(({ kind, country }) => kind === 'town' && country === label.country);
  const fitting = towns.filter(
    (town) => label.latitude === null || kilometres(town as Coordinates, label as Coordinates) < SAME_TOWN_KM,
  );
  const largest = maxBy(fitting, ({ population }) => population);
  const isClear = (town: Entry): boolean => isNear(town, largest!) || DOMINANCE * town.population < largest!.population;
  return fitting.every(isClear) ? largest : undefined;
}

function lessonOf(label: Label): string | undefined {
  const { text, containers } = label;
  const town = townOf(label);
  if (!town || !/\p{Lu}/u.test(text) || isCommonName(text) || isWideArea(text)) return undefined;
  if (HAPPENING.test(text) || isGovernment(text) || isStreet(text)) return undefined;
  const bearers = bearersOf(text);
  // A name that needed its container says little about what it means alone.
  if (containers.length && (bearers.length || !text.includes(' '))) return undefined;
  const near = bearers.filter((bearer) => bearer.kind === 'town' && isNear(bearer, town));
  // A post in a country or a region is labelled with its capital.
  if (!near.length && bearers.some(({ kind }) => kind !== 'town')) return undefined;
  return `${placeKey(text)}|${(maxBy(near, ({ population }) => population) ?? town).id}`;
}

const documents = new Map<string, number>();
for (const { events, interactions } of readJsonLines<Record<'events' | 'interactions', { place: Label }[]>>(
  process.argv[2]!,
)) {
  for (const lesson of new Set([...events, ...interactions].flatMap(({ place }) => lessonOf(place) ?? [])))
    documents.set(lesson, (documents.get(lesson) ?? 0) + 1);
}
console.log('# Made by training/learnPlaces.ts from model-labelled biographies.\n# name | its town | documents');
for (const lesson of [...documents.keys()].sort(compareText)) console.log(`${lesson}|${documents.get(lesson)}`);
