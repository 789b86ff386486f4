import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../api/hooks';
import { EditFact } from '../corrections/EditFact';
import { RejectFact } from '../corrections/RejectFact';
import { href, lifeHref } from '../shell/address';
import { OutsideLink, WikiLinks } from '../ui/outside';
import { Empty, Loaded } from '../ui/states';
import { sentenceCase, yearName } from '../ui/words';
import { Confidence } from './Confidence';
import type { Fact } from './fact';
import { FACT_STORY, peopleOf, type Story } from './factStory';
import { Quote } from './Quote';

interface Props {
  fact: Fact;
  /** A corrected fact has a new id, and a rejected one none. */
  onReplaced: (id: string | null) => void;
}

function Tellings({ evidence }: Story): ReactNode {
  return evidence.map((telling, index) => (
    <div key={index} className="stack tight">
      <Quote {...telling} />
      <p className="hint row apart">
        <span title={telling.document.source}>
          Source: <OutsideLink url={telling.document.url}>{telling.document.name}</OutsideLink>{' '}
          <Link
            href={href('/text', { id: telling.document.id, start: telling.sentence.start, end: telling.sentence.end })}
          >
            (in context)
          </Link>
        </span>
        {telling.correction ? (
          <Link href="/corrections">Corrected by hand</Link>
        ) : (
          <Confidence value={telling.confidence} />
        )}
      </p>
    </div>
  ));
}

function Particulars({ story, fact: { time } }: { story: Story; fact: Fact }): ReactNode {
  const { place } = story;
  const [from, to] = [time?.startYear, time?.endYear].map((year) => (typeof year === 'number' ? yearName(year) : null));
  return (
    <dl className="particulars">
      {peopleOf(story).map((person) => (
        <div key={person.id}>
          <dt>
            <mark className="person">Person</mark>
          </dt>
          <dd>
            <Link href={lifeHref(person.id)}>{person.name}</Link>
            <WikiLinks {...person} />
          </dd>
        </div>
      ))}
      <div>
        <dt>
          <mark className="time">Time</mark>
        </dt>
        <dd>{time?.name ?? 'The text gives none'}</dd>
      </div>
      <div>
        <dt>
          <mark className="place">Place</mark>
        </dt>
        <dd>
          <Link href={href('/place', { id: place.id, from, to })}>{place.name}</Link>
          {place.within.map(({ name }) => name !== place.name && `, ${name}`)}
          <WikiLinks {...place} />
        </dd>
      </div>
      {'stance' in story && (
        <div>
          <dt>Stance</dt>
          <dd>{sentenceCase(story.stance)}</dd>
        </div>
      )}
    </dl>
  );
}

export function FactDetails({ fact, onReplaced }: Props): ReactNode {
  return (
    <Loaded answer={useAnswer(FACT_STORY, { id: fact.id })}>
      {({ activity, interaction }) => {
        const story = activity ?? interaction;
        if (!story) return <Empty title="This fact has left the graph" />;
        return (
          <div className="details stack tight">
            <Tellings {...story} />
            <Particulars story={story} fact={fact} />
            <div className="row">
              <EditFact story={story} onDone={onReplaced} />
              <RejectFact id={story.id} onDone={() => onReplaced(null)} />
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
