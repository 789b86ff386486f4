import { kilometres, type Coordinates } from '../domain/distance';
import type { Extraction, Fact, Interaction, LifeEvent } from '../domain/facts';
import { ACTIVITY_TYPES } from '../domain/taxonomy';
import type { LabelledBiography, LabelledEvent, LabelledFact } from './labels';
import { coversPlace, distinctFacts, firstYear, matchFacts, samePlace, type Match } from './matching';
import { count, intervals, rates, rounded, share, type Rates } from './statistics';

type LabelledInteraction = LabelledBiography['interactions'][number];

interface Compared<Label, Found> {
  labels: Label[][];
  matches: Match<Label, Found>[];
}

export interface ComparedDocument {
  events: Compared<LabelledEvent, LifeEvent>;
  interactions: Compared<LabelledInteraction, Interaction>;
  /** For each stated birth or death place of the subject, whether it was found as one. */
  vitalPlaces: boolean[];
}

// 100 miles, the usual measure in geocoding.
const NEAR_KM = 161;
const CONFIDENCE_BANDS = [0, 0.5, 0.65, 0.75, 0.85, 0.95, 1];

function compare<Label extends LabelledFact, Found extends LabelledFact>(
  labelled: Label[],
  found: Found[],
): Compared<Label, Found> {
  const labels = distinctFacts(labelled);
  return { labels, matches: matchFacts(labels, found) };
}

export function compareDocument(
  labelled: LabelledBiography,
  found: Pick<Extraction, 'events' | 'interactions'>,
): ComparedDocument {
  const events = compare(labelled.events, found.events);
  const vital = events.labels.filter(
    ([event]) => event!.person.name === labelled.title && ['birth', 'death'].includes(event!.activity),
  );
  const isFound = (label: LabelledEvent): boolean =>
    found.events.some(
      (event) =>
        event.person.name === label.person.name && event.activity === label.activity && coversPlace(label, event),
    );
  return {
    events,
    interactions: compare(labelled.interactions, found.interactions),
    vitalPlaces: vital.map((tellings) => tellings.some(isFound)),
  };
}

function hitsOf<Label, Found>(compared: Compared<Label, Found>[]): { label: Label[]; found: Found }[] {
  return compared.flatMap(({ matches }) =>
    matches.flatMap(({ label, found }) => (label ? { label, found: found[0]! } : [])),
  );
}

function ratesOf<Label, Found>(compared: Compared<Label, Found>[]): Rates {
  const total = (size: (one: Compared<Label, Found>) => number): number =>
    compared.reduce((sum, one) => sum + size(one), 0);
  return rates(
    total(({ matches }) => count(matches, ({ label }) => label)),
    total(({ matches }) => matches.length),
    total(({ labels }) => labels.length),
  );
}

export function surest(tellings: Fact[]): number {
  return Math.max(...tellings.map(({ confidence }) => confidence));
}

/** Of the facts in each band of confidence, how many are right. */
function calibration(compared: Compared<unknown, Fact>[]): object[] {
  const matches = compared.flatMap((one) => one.matches);
  return CONFIDENCE_BANDS.slice(1).flatMap((to, index) => {
    const band = matches.filter(({ found }) => surest(found) >= CONFIDENCE_BANDS[index]! && surest(found) < to);
    const confidence = rounded(band.reduce((sum, { found }) => sum + surest(found), 0) / band.length);
    return band.length ? { confidence, right: share(band, ({ label }) => label), facts: band.length } : [];
  });
}

const hasRightActivity = ({ label, found }: { label: LabelledEvent[]; found: LifeEvent }): boolean =>
  label.some(({ activity }) => activity === found.activity);
const hasRightStance = ({ label, found }: { label: LabelledInteraction[]; found: Interaction }): boolean =>
  label.some(({ stance }) => stance === found.stance);

/** An event counts for its type only if it was both found and given that type. */
function ratesByActivity(compared: ComparedDocument['events'][]): Record<string, Rates> {
  const right = hitsOf(compared)
    .filter(hasRightActivity)
    .map(({ found }) => found.activity);
  const found = compared.flatMap(({ matches }) => matches.map((match) => match.found[0]!.activity));
  const labelled = compared.flatMap(({ labels }) => labels.map(([label]) => label!.activity));
  const entries = ACTIVITY_TYPES.map((type) => {
    const total = (types: string[]): number => count(types, (other) => other === type);
    return [type, rates(total(right), total(found), total(labelled))] as const;
  });
  return Object.fromEntries(entries.filter(([, { gold }]) => gold));
}

export function scoreBiographies(documents: ComparedDocument[]): object {
  const events = documents.map((document) => document.events);
  const interactions = documents.map((document) => document.interactions);
  const hits = hitsOf(events);
  const places = hits.map(({ label, found }) => ({ label: label[0]!.place, found: found.place }));
  const towns = places.filter(({ label }) => typeof label.latitude === 'number');
  const isNear = ({ label, found }: (typeof places)[number]): boolean =>
    found.latitude !== null && kilometres(label as Coordinates, found as Coordinates) <= NEAR_KM;

  return {
    events: ratesOf(events),
    activityAccuracy: share(hits, hasRightActivity),
    exactTimeValue: share(
      hits.filter(({ found }) => firstYear(found)),
      ({ label, found }) => label.some(({ time }) => time?.value === found.time?.value),
    ),
    mostSpecificPlace: share(hits, ({ label, found }) => label.some(({ place }) => samePlace(place, found.place))),
    rightCountry: share(
      places.filter(({ label, found }) => label.country && found.country),
      ({ label, found }) => label.country === found.country,
    ),
    geocodingRecall: share(towns, isNear),
    geocodingPrecision: share(
      towns.filter(({ found }) => found.latitude !== null),
      isNear,
    ),
    interactions: ratesOf(interactions),
    stanceAccuracy: share(hitsOf(interactions), hasRightStance),
    birthAndDeathPlaceRecall: share(
      documents.flatMap(({ vitalPlaces }) => vitalPlaces),
      Boolean,
    ),
    intervals: intervals(documents, (sample) => {
      const [ofEvents, ofInteractions] = [sample.map((one) => one.events), sample.map((one) => one.interactions)];
      const [event, interaction] = [ratesOf(ofEvents), ratesOf(ofInteractions)];
      return {
        eventPrecision: event.precision,
        eventF1: event.f1,
        activityAccuracy: share(hitsOf(ofEvents), hasRightActivity),
        interactionPrecision: interaction.precision,
        interactionF1: interaction.f1,
        stanceAccuracy: share(hitsOf(ofInteractions), hasRightStance),
      };
    }),
    calibration: { events: calibration(events), interactions: calibration(interactions) },
    byActivity: ratesByActivity(events),
  };
}
