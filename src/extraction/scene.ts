import { slotShift } from './encoder/encoderInput';
import type { Window } from './encoder/windows';
import type { Mention } from './mentions/mention';
import { SUBJECT } from './mentions/people';
import { syntaxPaths, type Parse } from './trajectories/syntaxPaths';
import type { Word } from './words';

/** The mentions of one window, as the heads take them. */
export interface Scene {
  /** By row. The first two rows, "no time" and the subject's name in the prefix, are not in the text. */
  mentions: (Mention | undefined)[];
  /** The document's index for each person of the scene. */
  people: number[];
  /** Rows of kind, first slot, last slot, sentence, paragraph, person and wording. */
  rows: number[][];
  /** For each row, the slots on its syntax path. */
  paths: number[][];
}

export const NO_TIME_ROW = 0;
const SUBJECT_ROW = 1;
const ROW_KINDS = { noTime: 1, subject: 2, name: 3, reference: 4, time: 5, place: 6, contextPlace: 7 };

export function buildScenes(
  name: Word[],
  words: Word[],
  windows: Window[],
  mentions: Mention[],
  parse: Parse,
): Scene[] {
  const paths = syntaxPaths(mentions, parse);
  let next = 0;
  return windows.map((window) => {
    const shift = slotShift(name, window);
    const opening = words[window.from]!;
    const scene: Scene = {
      mentions: [undefined, undefined],
      people: [SUBJECT],
      rows: [
        [ROW_KINDS.noTime, 0, 0, 0, 0, -1, 0],
        [ROW_KINDS.subject, 1, Math.max(1, name.length), 0, 0, 0, 1],
      ],
      paths: [[], []],
    };
    const wordings: string[] = [];
    while (next < mentions.length && mentions[next]!.first < window.from) next++;
    for (let at = next; at < mentions.length && mentions[at]!.last < window.to; at++) {
      const mention = mentions[at]!;
      const { sentence, paragraph } = words[mention.first]!;
      const wording = words.slice(mention.first, mention.last + 1).map((word) => word.text.toLowerCase());
      scene.mentions.push(mention);
      scene.rows.push([
        ROW_KINDS[mention.kind === 'place' && mention.first < window.own ? 'contextPlace' : mention.kind],
        mention.first + shift,
        mention.last + shift,
        sentence - opening.sentence + 1,
        paragraph - opening.paragraph + 1,
        mention.person === undefined ? -1 : indexOrAdd(scene.people, mention.person),
        indexOrAdd(wordings, wording.join(' ')) + 2,
      ]);
      scene.paths.push(
        paths[at]!.filter((word) => word >= window.from && word < window.to).map((word) => word + shift),
      );
    }
    return scene;
  });
}

/** The document's index of the person whom a row names. */
export function personOfRow(scene: Scene, row: number): number | undefined {
  return row === SUBJECT_ROW ? SUBJECT : scene.mentions[row]?.person;
}

export function rowsOfKind(scene: Scene, ...kinds: (keyof typeof ROW_KINDS)[]): number[] {
  return scene.rows.flatMap(([kind], row) => (kinds.some((name) => ROW_KINDS[name] === kind) ? [row] : []));
}

export function indexOrAdd<T>(list: T[], item: T): number {
  const index = list.indexOf(item);
  return index < 0 ? list.push(item) - 1 : index;
}
