import { useState, type ReactNode } from 'react';
import { useAnswer } from '../api/hooks';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { counted } from '../ui/words';
import { EXTRACT_TEXT, type Extracted, type TextInput } from './extracted';
import { FoundFacts } from './FoundFacts';
import { FoundTrip } from './FoundTrip';
import { StoreText } from './StoreText';
import { TextForm } from './TextForm';

function tally({ activities, interactions, trip }: Extracted): string {
  if (trip) return counted(trip.visits.length, 'visit');
  return `${counted(activities.length, 'activity', 'activities')} and ${counted(interactions.length, 'interaction')}`;
}

function Preview({ input }: { input: TextInput }): ReactNode {
  return (
    <Loaded answer={useAnswer(EXTRACT_TEXT, { input })}>
      {({ extractText: found }) => (
        <section className="stack" aria-labelledby="found">
          <div className="row apart">
            <h2 id="found" aria-live="polite">
              Found {tally(found)}
            </h2>
            <StoreText input={input} />
          </div>
          {found.trip ? <FoundTrip text={found.text} trip={found.trip} /> : <FoundFacts {...found} />}
        </section>
      )}
    </Loaded>
  );
}

export default function AddView(): ReactNode {
  // Any edit withdraws the preview, so that what is stored is always what was shown.
  const [input, setInput] = useState<TextInput>();
  return (
    <Page
      title="Add a text"
      lead="Paste a biography or a travelogue to see what is read from it. Nothing is stored until you say so."
    >
      <div className={input?.kind === 'TRAVELOGUE' ? 'stack' : 'columns'}>
        <TextForm onRead={setInput} onEdit={() => setInput(undefined)} />
        {input ? (
          <Preview input={input} />
        ) : (
          <Empty title="Nothing has been read yet">Each fact will be shown here with its sentence.</Empty>
        )}
      </div>
    </Page>
  );
}
