import { maxBy, unique } from '../../domain/collections';
import { judgeScene, type Meeting, type Presence } from '../findings';
import type { Network, Triple } from '../network';
import { candidateScene, type Candidate } from './candidateScene';

/** The likeliest reading of a candidate. There is no meeting where both strings mean one person. */
export async function judgeCandidate(
  network: Network,
  candidate: Candidate,
): Promise<{ presence: Presence; meeting: Meeting | undefined }> {
  const { encoded, scene, people, times, places } = await candidateScene(network, candidate);
  const triples = unique(people.flat()).flatMap((person) =>
    times.flatMap((time) => places.map((place): Triple => [person, time, place])),
  );
  const { presences, meetings } = await judgeScene(network, encoded, scene, triples);
  const hasBoth = ({ sides }: Meeting): boolean =>
    people.every((meant) => sides.some((side) => meant.includes(scene.people.indexOf(side.person))));
  // FALCON also counts two people at one occasion, such as team-mates or a parent and a newborn.
  const judged = meetings.filter(hasBoth).map((meeting) => ({
    ...meeting,
    score: Math.max(meeting.score, Math.min(...meeting.sides.map(({ present }) => present))),
  }));
  return { presence: maxBy(presences, ({ present }) => present)!, meeting: maxBy(judged, ({ score }) => score) };
}
