import type { PersonSpan, Span } from '../../src/domain/facts';
import { wordRange } from '../../src/evaluation/wordRange';
import { abbreviates, fold, parseName } from '../../src/domain/names';
import { ACTIVITY_TYPES, STANCES } from '../../src/domain/taxonomy';
import { spanOf, type Mention } from '../../src/extraction/mentions/mention';
import { SUBJECT } from '../../src/extraction/mentions/people';
import { NO_TIME_ROW, rowsOfKind, type Scene } from '../../src/extraction/scene';
import type { Word } from '../../src/extraction/words';
import { peopleOf, type LabelledFact } from '../../src/evaluation/labels';
import type { Biography } from './labelled';
import { IGNORED } from './wordLabels';

/** What is true in one scene. Every other combination is false. */
export interface FactLabels {
  /** Person, time row, place row; then event, event or its container, presence, and activity. */
  triples: number[][];
  /** Two people, time row, place row; then interaction and stance. */
  quadruples: number[][];
  /** A person's row and the place row of their fact. */
  actors: number[][];
  /** A reference's row and a person it stands for. */
  links: number[][];
  /** A container's row and the row of the place in it. */
  containers: number[][];
}

/** Two labels for one candidate: true beats ignored, which beats false. */
function merge(labels: Map<string, number[]>, key: number[], flags: number[], type: number): void {
  const known = labels.get(key.join())?.slice(key.length);
  const merged = flags.map((flag, index) => (flag === 1 || known?.[index] === 1 ? 1 : Math.min(flag, known?.[index] ?? 0)));
  labels.set(key.join(), [...key, ...merged, type === IGNORED ? (known?.at(-1) ?? IGNORED) : type]);
}

export function factLabels(document: Biography, words: Word[], mentions: Mention[], names: string[], scene: Scene): FactLabels {
  const triples = new Map<string, number[]>();
  const quadruples = new Map<string, number[]>();
  const labels: FactLabels = { triples: [], quadruples: [], actors: [], links: [], containers: [] };
  const textOf = (row: number): string => spanOf(scene.mentions[row]!, words, document.text).text;
  const mentionAt = (span: Span, ...kinds: Mention['kind'][]): Mention | undefined => {
    const { first, last } = wordRange(words, span);
    return mentions.findLast((mention) => kinds.includes(mention.kind) && mention.first <= last && first <= mention.last);
  };
  const rowAt = (span: Span, ...kinds: Mention['kind'][]): number => {
    const mention = mentionAt(span, ...kinds);
    return mention ? scene.mentions.indexOf(mention) : -1;
  };
  const personOf = (span: PersonSpan): number => {
    if (span.name === document.title) return SUBJECT;
    const named = mentionAt(span, 'name')?.person;
    if (named) return named;
    const wanted = parseName(span.name);
    const found = names.map(parseName).map((name, index) => (index !== SUBJECT && scene.people.includes(index) ? name : undefined));
    const fuller = found.findIndex((name) => name && abbreviates(wanted, name));
    return fuller >= 0 ? fuller : found.findIndex((name) => name && abbreviates(name, wanted));
  };
  // Such a date is added by rule, so the model has only to find the place.
  const isDatedFromLead = (fact: LabelledFact): boolean => 'person' in fact && fact.person.name === document.title && ['birth', 'death'].includes(fact.activity) && words[wordRange(words, fact.time!).first]!.sentence === 0 && words[wordRange(words, fact.place).first]!.sentence > 0;

  for (const fact of [...document.events, ...document.interactions]) {
    const spans = peopleOf(fact);
    const people = spans.map((span) => scene.people.indexOf(personOf(span)));
    const time = !fact.time || isDatedFromLead(fact) ? NO_TIME_ROW : rowAt(fact.time, 'time');
    const place = rowAt(fact.place, 'place');
    const containers = (fact.place.containers ?? []).map((span) => rowAt(span, 'place')).filter((row) => row >= 0 && row !== place);
    if (place >= 0) labels.containers.push(...containers.map((row) => [row, place]));

    // Other mentions of the same time or place are neither right nor wrong.
    const year = fact.time?.value?.slice(0, 4) ?? /\d{4}/.exec(fact.time?.text ?? '')?.[0];
    const sameTimes = rowsOfKind(scene, 'time').filter(
      (row) => fact.time && (textOf(row) === fact.time.text || (year && /\d{4}/.exec(textOf(row))?.[0] === year)),
    );
    const samePlaces = rowsOfKind(scene, 'place').filter((row) => fold(textOf(row)) === fold(fact.place.text));

    spans.forEach((span, index) => {
      const [row, person] = [rowAt(span, 'name', 'reference'), people[index]!];
      if (row < 0 || person < 0) return;
      if (scene.mentions[row]!.kind === 'reference') labels.links.push([row, person]);
      if (place >= 0) labels.actors.push(...[place, ...containers].map((at) => [row, at]));
    });

    for (const timeRow of new Set([time, ...sameTimes].filter((row) => row >= 0))) {
      for (const placeRow of new Set([place, ...containers, ...samePlaces].filter((row) => row >= 0))) {
        const isContainer = containers.includes(placeRow);
        const holds = timeRow === time && (placeRow === place || isContainer) ? 1 : IGNORED;
        const activity = 'activity' in fact && holds === 1 ? ACTIVITY_TYPES.indexOf(fact.activity) : IGNORED;
        const flags = 'activity' in fact ? [isContainer ? 0 : holds, holds, holds] : [0, 0, holds];
        for (const person of people) if (person >= 0) merge(triples, [person, timeRow, placeRow], flags, activity);
        if ('stance' in fact && people.every((person) => person >= 0) && people[0] !== people[1]) {
          const key = [...people.toSorted((a, b) => a - b), timeRow, placeRow];
          merge(quadruples, key, [holds], holds === 1 ? STANCES.indexOf(fact.stance) : IGNORED);
        }
      }
    }
  }
  return { ...labels, triples: [...triples.values()], quadruples: [...quadruples.values()] };
}
