import { LifepathsError } from '../../src/domain/errors';
import { ACTIVITY_TYPES, type ActivityType } from '../../src/domain/taxonomy';
import { candidateScene, type Candidate } from '../../src/extraction/classify/candidateScene';
import type { Network } from '../../src/extraction/network';
import { keepsMentions } from '../../src/extraction/refine/rewriter';
import { blankExample, type Example } from './example';
import { IGNORED } from './wordLabels';

export interface ActivityCandidate extends Candidate {
  activity: ActivityType;
  refined: string | null;
}

/** The published rewrite as a candidate of its own. Some are copies, and some belong to another sentence. */
export function rewritten(candidate: ActivityCandidate): ActivityCandidate[] {
  const { text, refined, people, time, place } = candidate;
  return refined && refined !== text && keepsMentions(refined, [...people, time, place]) ? [{ ...candidate, text: refined }] : [];
}

/** A ready-made candidate teaches the activity alone. One that cannot be aligned is left out. */
export async function candidateExamples(candidate: ActivityCandidate, network: Network): Promise<Example[]> {
  try {
    const { input, scene, people, times, places } = await candidateScene(network, candidate);
    const triple = [people[0]![0]!, times[0]!, places[0]!, IGNORED, IGNORED, IGNORED, ACTIVITY_TYPES.indexOf(candidate.activity)];
    return [{ ...blankExample(input, scene), triples: [triple] }];
  } catch (error) {
    if (error instanceof LifepathsError) return [];
    throw error;
  }
}
