import type { Candidate } from '../classify/candidateScene';
import { judgeCandidate } from '../classify/judgeCandidate';
import type { Presence } from '../findings';
import type { Network } from '../network';
import { keepsMentions, rewrite, type RefineOptions } from './rewriter';

/**
 * SAM4LTC's refinement: the activity is judged again on a rewrite, and the two verdicts are averaged.
 * Nothing else changes, so the evidence still points into the original text.
 */
export async function refineActivity(
  network: Network,
  options: RefineOptions,
  presence: Presence,
  candidate: Candidate,
): Promise<Presence> {
  const mentions = [candidate.people[0]!, candidate.time, candidate.place];
  const text = keepsMentions(candidate.text, mentions) ? await rewrite(options, candidate.text, mentions) : undefined;
  if (!text) return presence;
  const { activities } = (await judgeCandidate(network, { ...candidate, text })).presence;
  return { ...presence, activities: presence.activities.map((score, index) => (score + activities[index]!) / 2) };
}
