import { groupBy } from '../domain/collections';
import { rowOf, type ScoredScene, type Triple } from './network';
import { NO_TIME_ROW, rowsOfKind, type Scene } from './scene';
import { sigmoid } from './settings';

const LEAST_PLAUSIBILITY = 0.01;
const MAX_TRIPLES = 96;

/** The triples whose pair scores make them worth judging. */
export function plausibleTriples(scene: Scene, scored: ScoredScene): Triple[] {
  const times = rowsOfKind(scene, 'noTime', 'time').map((time) => ({ time, when: rowOf(scored.when, time) }));
  const places = rowsOfKind(scene, 'place');
  const found: { triple: Triple; plausibility: number }[] = [];
  scene.people.forEach((_, person) => {
    const there = rowOf(scored.there, person);
    for (const place of places) {
      const present = Math.exp(there[place]!);
      if (present < LEAST_PLAUSIBILITY) continue;
      for (const { time, when } of times) {
        const plausibility = present * sigmoid(when[place]!);
        if (plausibility >= LEAST_PLAUSIBILITY) found.push({ triple: [person, time, place], plausibility });
      }
    }
  });
  return found
    .sort((a, b) => b.plausibility - a.plausibility)
    .slice(0, MAX_TRIPLES)
    .map(({ triple }) => triple);
}

/** The pairs of triples that put two people at one time and place. */
export function couplesOf(triples: Triple[]): [number, number][] {
  const dated = [...triples.keys()].filter((index) => triples[index]![1] !== NO_TIME_ROW);
  return [...groupBy(dated, (index) => triples[index]!.slice(1).join()).values()].flatMap((group) =>
    group.flatMap((one, position) => group.slice(position + 1).map((other): [number, number] => [one, other])),
  );
}
