import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { STATUSES } from '../../src/domain/trip';
import type { LabelledTravelogue } from '../../src/evaluation/labels';

const FOLDER = path.join(__dirname, '../travelogues');
const STATUS_LETTERS = 'vpsbfn';
const MENTION = /\{([^{}|]+)\|([vpsbfn])(?:\|([^{}|]+))?\}/g;

function parseTrip(written: string): LabelledTravelogue {
  const [title, marked, outline] = /^(.*)\n([^]*)\n--- visits\n?([^]*)$/.exec(written)!.slice(1) as [string, string, string];
  const mentions: LabelledTravelogue['mentions'] = [];
  let removed = 0;
  const text = marked.replace(MENTION, (whole, words: string, letter: string, entity: string | undefined, at: number) => {
    const start = at - removed;
    mentions.push({ text: words, start, end: start + words.length, entity: entity ?? words, status: STATUSES[STATUS_LETTERS.indexOf(letter)]! });
    removed += whole.length - words.length;
    return words;
  });
  const open: number[] = [];
  const visits = outline.split('\n').filter((line) => line.trim()).map((line, index) => {
    const depth = line.search(/\S/) / 2;
    open[depth] = index;
    return { entity: line.trim().replace(/ \?$/, ''), parent: open[depth - 1] ?? null, unknownTime: line.endsWith(' ?') };
  });
  return { id: title, title, text, mentions, visits };
}

/** The model-written, model-labelled travelogues. docs/training.md gives their markup. */
export function writtenTrips(): LabelledTravelogue[] {
  return readdirSync(FOLDER).sort().flatMap((file) => readFileSync(path.join(FOLDER, file), 'utf8').split(/^=== /m).slice(1).map(parseTrip));
}
