import { questions } from '../graph/questions';
import { measure, secondsOf, spread } from '../report';
import { withService } from '../service';
import { sized } from '../settings';
import { useGeneratedGraph } from './generate';
import { withFactIds } from './queries';

const RUNS = 10;

type Target = Awaited<ReturnType<typeof withFactIds>>;

/** The arguments of each mutation. Generated ids and names need no escaping. */
const CORRECTIONS: Record<string, (target: Target) => string> = {
  rejectFact: ({ activityId }) => `id: "${activityId}"`,
  editFact: ({ interactionId }) => `id: "${interactionId}", changes: { time: "1905-03-04" }`,
  addFact: ({ personId, placeId, from }) =>
    `fact: { type: OTHER, time: "${from}", people: [{ id: "${personId}" }], place: { id: "${placeId}" }, source: "A letter" }`,
  mergePeople: ({ personId, subjectId }) => `keepId: "${personId}", mergeId: "${subjectId}"`,
  splitPerson: ({ personId, documentId }) => `id: "${personId}", documentIds: ["${documentId}"]`,
  fixPlace: ({ exactPlaceId, documentId }) =>
    `id: "${exactPlaceId}", documentId: "${documentId}", to: { name: "A mill", latitude: 50, longitude: 8 }`,
};

/** Each correction is undone at once, so the graph keeps its facts. */
export async function corrections(): Promise<void> {
  const graph = await useGeneratedGraph();
  // Someone whom another person's document names can be split from it.
  const drawn = questions(graph, 'interactions', 200, 'corrections').filter(
    ({ personId, subjectId }) => personId !== subjectId,
  );
  await withService(async (ask) => {
    for (const [name, argumentsOf] of Object.entries(CORRECTIONS))
      await measure(`GraphQL ${name}`, async () => {
        const [done, undone]: [number[], number[]] = [[], []];
        for (const question of drawn.slice(0, sized(RUNS))) {
          const target = await withFactIds(ask, question);
          let id = '';
          const correct = async (): Promise<void> => {
            ({ id } = (
              await ask<{ made: { id: string } }>(`mutation { made: ${name}(${argumentsOf(target)}) { id } }`)
            ).made);
          };
          done.push(await secondsOf(correct));
          undone.push(await secondsOf(() => ask(`mutation { undoCorrection(id: "${id}") { id } }`)));
        }
        return { ...spread(done), undoMedianMs: spread(undone).medianMs };
      });
  });
}
