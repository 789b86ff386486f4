import { groupBy } from '../../domain/collections';
import { meansVisited } from '../../domain/trip';
import type { Word } from '../words';
import { groupsOf } from './entities';
import { sortFeatures } from './features';
import { ancestorsOf, type Tree } from './inclusion';
import type { Entity, Journey } from './journey';
import { scaled, under, type Ask, type Feature } from './questions';

const SIGNS = [
  /^(?:i|we|us|our|my|me)$/,
  /^(?:you|your)$/,
  /^(?:\w{3,}ed|was|were|had|went|took|came|got|left|drove|saw|made|spent)$/,
  /^(?:is|are|has|can)$/,
  /^(?:then|next|after|afterwards|first|finally|last|later|before|morning|afternoon|evening|night|day|noon|lunch|arrived|reached|headed)$/,
  /^(?:also|often|sometimes|once|another|other|usually|favou?rite|various|order)$/,
];
const MENTIONS_READ = 6;
const NEARBY_WORDS = 200;

function signsIn(words: Word[]): Feature[] {
  const plain = words.map(({ text }) => text.toLowerCase());
  return SIGNS.flatMap((sign) => {
    const count = plain.filter((word) => sign.test(word)).length;
    return [count > 0, Math.min(2, (15 * count) / plain.length)];
  });
}

/** The visited entities whose turn the text does not tell, as in a list of sights. */
export async function findUntimed(journey: Journey, entities: Entity[], tree: Tree, ask: Ask): Promise<Set<Entity>> {
  const visited = [...tree.keys()];
  const parents = new Set(visited.flatMap((entity) => ancestorsOf(entity, tree)));
  const sentences = groupBy(journey.words, ({ sentence }) => sentence);
  const questions = visited.map((entity) => {
    const told = entity.mentions.filter(({ status }) => meansVisited(status)).slice(0, MENTIONS_READ);
    return told.map(({ index, first, sentence, status }) => {
      const words = sentences.get(sentence)!;
      const around = journey.words.slice(Math.max(0, first - NEARBY_WORDS), first + NEARBY_WORDS);
      const features = [
        ...sortFeatures(entity.head),
        ...signsIn(words),
        ...signsIn(around.filter(({ paragraph }) => paragraph === words[0]!.paragraph)),
        ...signsIn(around),
        ...under(words.length, [6, 12]),
        /^[=*•-]/.test(words[0]!.text),
        !/^[.!?"”)]$/.test(words.at(-1)!.text),
        status === 'visit',
        parents.has(entity),
        tree.get(entity)!.parent === null,
        scaled(told.length),
      ];
      return { mentions: [index, entity.head.index] as [number, number], features };
    });
  });
  const answers = await ask('untimed', questions, groupsOf(entities));
  // The head sees all of an entity's mentions at once, and gives its answer at the first.
  return new Set(visited.filter((_, at) => answers[at]![0]![0]! > 0));
}
