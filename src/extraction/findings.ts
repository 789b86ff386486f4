import { maxBy } from '../domain/collections';
import { STANCES, type Stance } from '../domain/taxonomy';
import { couplesOf, plausibleTriples } from './candidates';
import type { Mention } from './mentions/mention';
import { argMax, rowOf, type EncodedWindow, type Network, type Triple } from './network';
import { rowsOfKind, type Scene } from './scene';

/** The judge's view of one person at one time and place. Scores are logits. */
export interface Presence {
  person: number;
  /** The name or pronoun that tells it. A window may hold none for the subject. */
  told: Mention | undefined;
  time: Mention | undefined;
  place: Mention;
  containers: Mention[];
  /** An event at exactly this place. */
  specific: number;
  /** An event at this place or one inside it. */
  event: number;
  /** An event or an interaction. */
  present: number;
  activities: Float32Array;
}

export interface Meeting {
  sides: [Presence, Presence];
  score: number;
  stance: Stance;
}

export interface Findings {
  presences: Presence[];
  meetings: Meeting[];
}

/** A list of names makes thousands of couples, and the runtime keeps the memory of its largest call. */
const COUPLES_AT_ONCE = 256;

/** Judges the given triples of a scene that names a place, or else all the plausible ones. */
export async function judgeScene(
  network: Network,
  encoded: EncodedWindow,
  scene: Scene,
  given?: Triple[],
): Promise<Findings> {
  const places = rowsOfKind(scene, 'place');
  const scored = await network.scorePairs(encoded, scene);
  const triples = given ?? plausibleTriples(scene, scored);
  if (!triples.length) return { presences: [], meetings: [] };

  const couples = couplesOf(triples);
  const verdicts = await network.judgeCandidates(scored, triples, couples.slice(0, COUPLES_AT_ONCE));
  const personRows = rowsOfKind(scene, 'name', 'reference');
  const presences = triples.map(([person, time, place], index): Presence => {
    const [specific, event, present] = rowOf(verdicts.presence, index);
    const [occurrences, refers] = [rowOf(verdicts.occurrences, index), rowOf(scored.refers, person)];
    const mayTell = personRows.filter((row) => refers[row]! > -3);
    const told = maxBy(mayTell, (row) => occurrences[row]!);
    return {
      person: scene.people[person]!,
      told: told === undefined ? undefined : scene.mentions[told],
      time: scene.mentions[time],
      place: scene.mentions[place]!,
      containers: places
        .filter((row) => row !== place && rowOf(scored.contains, row)[place]! > 0)
        .map((row) => scene.mentions[row]!),
      specific: specific!,
      event: event!,
      present: present!,
      activities: rowOf(verdicts.activity, index),
    };
  });
  const meetings: Meeting[] = [];
  for (let from = 0; from < couples.length; from += COUPLES_AT_ONCE) {
    const some = couples.slice(from, from + COUPLES_AT_ONCE);
    const { interaction, stance } = from ? await network.judgeCandidates(scored, triples, some) : verdicts;
    some.forEach(([one, other], index) =>
      meetings.push({
        sides: [presences[one]!, presences[other]!],
        score: rowOf(interaction, 0)[index]!,
        stance: STANCES[argMax(rowOf(stance, index))]!,
      }),
    );
  }
  return { presences, meetings };
}
