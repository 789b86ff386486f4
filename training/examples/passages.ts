import path from 'node:path';
import { byId } from '../../src/domain/collections';
import type { Span } from '../../src/domain/facts';
import type { ActivityType, Stance } from '../../src/domain/taxonomy';
import { readJsonLines, type Biography } from './labelled';

type Range = [start: number, end: number];

/** A line of passages.jsonl. It holds no text: `ranges` cut the passage from its page, and the rest point into the passage. */
interface PassageLabels {
  id: string;
  ranges: Range[];
  /** A person is a range, and a name unless it is the subject. The places are the place and its containers. */
  facts: [type: string, people: [...Range, name?: string][], time: Range | null, places: Range[]][];
}

/** This project's own model-labelled passages, joined with the unlabelled pages that they come from. */
export function labelledPassages(data: string): Biography[] {
  const pages = byId(readJsonLines<Biography>(path.join(data, 'unlabelled.jsonl.gz')));
  return readJsonLines<PassageLabels>(path.join(__dirname, '../passages.jsonl')).map(({ id, ranges, facts }) => {
    const { title, text: page } = pages.get(id)!;
    const text = ranges.map((range) => page.slice(...range)).join('\n\n');
    const span = ([start, end]: Range): Span => ({ text: text.slice(start, end), start, end });
    const passage: Biography = { id, title, text, events: [], interactions: [] };
    for (const [type, named, time, [place, ...containers]] of facts) {
      const people = named.map(([start, end, name = title]) => ({ ...span([start, end]), name }));
      const fact = { time: time && span(time), place: { ...span(place!), containers: containers.map(span) } };
      if (people.length > 1) passage.interactions.push({ ...fact, people, stance: type as Stance });
      else passage.events.push({ ...fact, person: people[0]!, activity: type as ActivityType });
    }
    return passage;
  });
}
