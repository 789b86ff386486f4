import type { ReactNode } from 'react';
import { Confidence } from '../facts/Confidence';
import { activityName } from '../facts/fact';
import { KindSign } from '../facts/kinds';
import { Quote } from '../facts/Quote';
import { Empty } from '../ui/states';
import { dotted, sentenceCase } from '../ui/words';
import type { Extracted } from './extracted';

export function FoundFacts({ activities, interactions }: Extracted): ReactNode {
  const facts = [
    ...activities.map((fact) => ({ ...fact, kind: fact.category, title: activityName(fact), people: [fact.person] })),
    ...interactions.map((fact) => ({
      ...fact,
      kind: 'INTERACTION' as const,
      title: `${sentenceCase(fact.stance)} interaction`,
    })),
  ].sort((a, b) => a.sentence.start - b.sentence.start);

  if (facts.length === 0)
    return (
      <Empty title="No facts were found">
        A fact needs a person and a place, in English prose in the third person.
      </Empty>
    );
  return (
    <ul className="entries card">
      {facts.map(({ kind, title, people, time, place, placeSpan, sentence, confidence }, index) => (
        <li key={index} className="padded stack tight">
          <div className="row apart">
            <p>
              <KindSign kind={kind} /> <strong>{title}</strong>{' '}
              <span className="muted">
                {dotted(people.map(({ name }) => name).join(' and '), place.name, time?.name ?? 'undated')}
              </span>{' '}
              {place.latitude === null && <span className="tag">not on the map</span>}
            </p>
            <span className="hint">
              <Confidence value={confidence} />
            </span>
          </div>
          <Quote sentence={sentence} people={people} time={time} place={placeSpan} />
        </li>
      ))}
    </ul>
  );
}
