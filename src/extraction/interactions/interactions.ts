import type { Interaction } from '../../domain/facts';
import type { Meeting } from '../findings';
import { confidenceOf, type Calibration } from '../settings';
import type { Story } from '../story';
import { mostSpecific, onePerSentence } from '../tellings';
import { isUnrealised } from '../trajectories/unrealised';

export function interactionsOf(
  meetings: Meeting[],
  story: Story,
  calibration: Calibration,
  minConfidence: number,
): Interaction[] {
  const likely = meetings
    .filter((meeting) => confidenceOf(meeting.score, calibration) >= minConfidence)
    .map((meeting) => ({ ...meeting, sides: meeting.sides.toSorted((a, b) => a.person - b.person) }));
  const specific = mostSpecific(
    likely,
    ({ sides }) => sides[0]!,
    ({ sides }) => sides.map((side) => side.person).join(),
  );
  const interactions = specific.flatMap(({ sides, score, stance }): Interaction[] => {
    const [one, other] = sides.map((side) => story.person(side));
    const first = sides[0]!;
    const { before, after } = story.around(first.place);
    if (!one || !other || one.name === other.name || isUnrealised(before, after)) return [];
    const confidence = confidenceOf(score, calibration);
    return [
      {
        people: [one, other],
        time: story.time(first),
        place: story.place(first),
        stance,
        confidence,
        evidence: story.evidence(first),
      },
    ];
  });
  return onePerSentence(interactions, ({ people }) => people.map((person) => person.name).join());
}
