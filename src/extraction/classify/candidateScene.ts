import { maxBy, unique } from '../../domain/collections';
import { LifepathsError } from '../../domain/errors';
import { encoderInput, type EncoderInput } from '../encoder/encoderInput';
import { WINDOW_PIECES } from '../encoder/windows';
import { wordPieces } from '../encoder/wordPieces';
import { leadingName } from '../mentions/leadingName';
import { withReferences, type Mention } from '../mentions/mention';
import { groupPeople } from '../mentions/people';
import { rowOf, type EncodedWindow, type Network } from '../network';
import { readWords } from '../reading';
import { buildScenes, type Scene } from '../scene';
import { splitWords, type Word } from '../words';
import { occurrences, type WordRange } from './align';

/** A ready-made candidate: one person for an activity, or two for an interaction. */
export interface Candidate {
  title?: string | null;
  text: string;
  people: string[];
  time: string;
  place: string;
}

/** A candidate as indices into the scene of its text. A string that stands in several places gives several. */
export interface CandidateScene {
  input: EncoderInput;
  encoded: EncodedWindow;
  scene: Scene;
  people: number[][];
  times: number[];
  places: number[];
}

const MAX_OCCURRENCES = 4;
// What the encoder's 512 positions hold beside the longest name.
const LONGEST_WINDOW = 410;

/** The occurrences of each person, then the time, then the place: those nearest to where time and place meet. */
function locate({ people, time, place }: Candidate, words: Word[]): WordRange[][] {
  const found = [...people, time, place].map((wanted) => {
    const ranges = occurrences(wanted, words);
    if (!ranges.length) throw new LifepathsError('BAD_INPUT', `"${wanted}" is not in the text`);
    return ranges.slice(0, 100);
  });
  const distance = (from: WordRange, ranges: WordRange[]): number =>
    Math.min(...ranges.map(({ first }) => Math.abs(first - from.first)));
  const centre = maxBy(found.at(-1)!, (range) => -found.reduce((sum, ranges) => sum + distance(range, ranges), 0))!;
  return found.map((ranges) =>
    ranges.sort((a, b) => distance(a, [centre]) - distance(b, [centre])).slice(0, MAX_OCCURRENCES),
  );
}

/** The sentences that hold the candidate, and as many of their neighbours as fit one window. */
function crop(words: Word[], located: WordRange[][]): Word[] {
  const needed = unique(located.flatMap(([range]) => [words[range!.first]!.sentence, words[range!.last]!.sentence]));
  const sizes = new Map<number, number>();
  for (const { sentence, text } of words) sizes.set(sentence, (sizes.get(sentence) ?? 0) + wordPieces(text).length);
  const remoteness = (sentence: number): number => Math.min(...needed.map((other) => Math.abs(other - sentence - 0.1)));
  let size = 0;
  const kept = new Set(
    [...sizes.keys()]
      .sort((a, b) => remoteness(a) - remoteness(b))
      .filter((sentence) => (size += sizes.get(sentence)!) <= WINDOW_PIECES || needed.includes(sentence)),
  );
  return words.filter(({ sentence }) => kept.has(sentence));
}

export async function candidateScene(network: Network, candidate: Candidate): Promise<CandidateScene> {
  const all = splitWords(candidate.text);
  const words = crop(all, locate(candidate, all));
  const subject = candidate.title ?? (await leadingName(network, all, candidate.text));
  const { name, windows, encoded, tagged, parse } = await readWords(network, subject, words, LONGEST_WINDOW);
  if (windows.length > 1)
    throw new LifepathsError(
      'TOO_LARGE',
      `the sentences that hold the candidate have over ${LONGEST_WINDOW} word pieces`,
    );

  // The tagger's own mention is used where it has one, since the heads learnt on those.
  const found = withReferences(tagged, words);
  const touches = (a: WordRange, b: WordRange): boolean => a.first <= b.last && b.first <= a.last;
  const given = locate(candidate, words).map((ranges, index) => {
    const kinds: Mention['kind'][] =
      index < candidate.people.length ? ['name', 'reference'] : [index === candidate.people.length ? 'time' : 'place'];
    const own = (range: WordRange): Mention[] =>
      kinds.flatMap((kind) => found.filter((mention) => mention.kind === kind && touches(mention, range)));
    return unique(ranges.map((range): Mention => own(range)[0] ?? { kind: kinds[0]!, ...range }));
  });
  const added = given.flat().filter((mention) => !found.includes(mention));
  const kept = found.filter((mention) => !added.some((other) => touches(mention, other)));
  const mentions = unique([...kept, ...given.flat()]).sort((a, b) => a.first - b.first);
  groupPeople(subject, mentions, words, candidate.text);

  const scene = buildScenes(name, words, windows, mentions, parse)[0]!;
  const rows = given.map((group) => group.map((mention) => scene.mentions.indexOf(mention)));
  const { refers } = await network.scorePairs(encoded[0]!, scene);
  const meant = (row: number): number[] => {
    const score = (person: number): number => rowOf(refers, person)[row]!;
    const best = maxBy(scene.people.keys(), score)!;
    return [best, ...[...scene.people.keys()].filter((person) => score(person) > 0)];
  };
  const people = rows.slice(0, -2).map((group) => unique(group.flatMap(meant)));
  return {
    input: encoderInput(name, words, windows[0]!),
    encoded: encoded[0]!,
    scene,
    people,
    times: rows.at(-2)!,
    places: rows.at(-1)!,
  };
}
