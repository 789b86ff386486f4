import { STANCES } from '../../src/domain/taxonomy';
import { judgeScene } from '../../src/extraction/findings';
import { buildScenes } from '../../src/extraction/scene';
import { splitWords } from '../../src/extraction/words';

const zeros = (width) => ({ dims: [width], data: new Float32Array(100 * width) });

test('a crowd is judged in small calls, and each meeting keeps its own verdict', async () => {
  const names = Array.from({ length: 40 }, (_, at) => ({ kind: 'name', first: at, last: at, person: at + 1 }));
  const mentions = [...names, { kind: 'time', first: 40, last: 40 }, { kind: 'place', first: 41, last: 41 }];
  const words = splitWords(`${'Bo '.repeat(40)}1900 Rome`);
  const parse = { heads: words.map(() => 0), verbs: words.map(() => false) };
  const [scene] = buildScenes([], words, [{ from: 0, own: 0, to: 42 }], mentions, parse);
  const judgeCandidates = jest.fn((_scored, _triples, couples) => ({
    ...{ presence: zeros(3), occurrences: zeros(44), activity: zeros(24) },
    interaction: { dims: [couples.length], data: Float32Array.from(couples, ([one, other]) => 100 * one + other) },
    stance: {
      dims: [3],
      data: Float32Array.from(couples.flatMap(([, other]) => STANCES.map((_, at) => Number(at === other % 3)))),
    },
  }));
  const network = { scorePairs: () => ({ refers: zeros(44), contains: zeros(44) }), judgeCandidates };

  const triples = names.map(({ person }) => [person, 42, 43]);
  const { meetings } = await judgeScene(network, {}, scene, triples);
  expect(judgeCandidates.mock.calls.map(([, , couples]) => couples.length)).toEqual([256, 256, 256, 12]);
  expect(meetings).toHaveLength(780);
  for (const { sides, score, stance } of meetings) {
    const [one, other] = sides.map(({ person }) => person - 1);
    expect([score, stance]).toEqual([100 * one + other, STANCES[other % 3]]);
  }
});
