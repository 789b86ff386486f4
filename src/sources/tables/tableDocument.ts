import { unique } from '../../domain/collections';
import type { Extraction, PersonSpan, Span } from '../../domain/facts';
import { digest } from '../../domain/ids';
import { CATEGORY_OF } from '../../domain/taxonomy';
import { yearsOf } from '../../domain/time';
import type { Gazetteer } from '../../places/gazetteer';
import type { FactRow } from './factRow';
import type { RowPerson } from './rowPerson';
import { placeText, rowLocator } from './rowPlaces';

/** One person's rows as a text of one line a row, with the facts that it tells. `scope` is the table's id. */
export function tableDocument(
  gazetteer: Gazetteer,
  scope: string,
  rows: FactRow[],
): { text: string; url: string | null; extraction: Extraction } {
  const extraction: Extraction = { subject: null, events: [], interactions: [], scope };
  const locate = rowLocator(
    gazetteer,
    rows.map(({ place }) => place),
  );
  let text = '';
  const write = (words: string, before = ''): Span => {
    text += before + words;
    return { text: words, start: text.length - words.length, end: text.length };
  };
  const writePerson = ({ name, id, link, wikidataId }: RowPerson, before?: string): PersonSpan => ({
    ...write(name, before),
    name,
    link,
    wikidataId,
    ...(id && { key: `person:${digest({ scope }, { id })}` }),
  });

  for (const row of rows) {
    const { activity = 'other', role, stance, confidence = 1, sentence } = row;
    const person = writePerson(row.person, text && '\n');
    const other = row.other && writePerson(row.other, ' and ');
    const time = row.time ? { ...row.time, ...write(row.time.text, '; ') } : null;
    const year = yearsOf(time?.value)?.find(Number.isFinite);
    const place = locate(row.place, write(placeText(row.place), '; '), year);
    const { names, country, point } = row.place;
    const rest = [...names.slice(1), country === place.text ? undefined : country, row.activity, stance];
    const { end } = write(rest.map((words) => (words ? `; ${words}` : '')).join(''));
    const evidence = sentence
      ? write(sentence, '\n')
      : { text: text.slice(person.start, end), start: person.start, end };
    const fact = { time, place, confidence, evidence, ...(point && { point }) };
    if (!other) extraction.events.push({ ...fact, person, activity, category: CATEGORY_OF[activity], role });
    else {
      const told = stance ? { stance } : { stance: 'neutral' as const, isStanceUnknown: true };
      extraction.interactions.push({ ...fact, people: [person, other], ...told });
    }
  }
  const urls = unique(rows.map(({ url }) => url));
  return { text, url: urls.length === 1 && /^https?:/.test(urls[0] ?? '') ? urls[0]! : null, extraction };
}
