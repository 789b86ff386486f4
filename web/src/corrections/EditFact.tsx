import type { ReactNode } from 'react';
import { graphql, type ActivityType, type Stance, type VariablesOf } from '../api/graphql';
import { useChange } from '../api/hooks';
import { peopleOf, type Story } from '../facts/factStory';
import { TYPE_NAMES } from '../facts/kinds';
import { Dialog } from '../ui/Dialog';
import { Choice, Field, type Values } from '../ui/forms';
import { STANCE_KEYS } from '../ui/palette';
import { ChangeForm } from './ChangeForm';
import { edtfOf, TimeField } from './TimeField';

const EDIT_FACT = graphql(`
  mutation EditFact($id: ID!, $changes: FactChanges!, $note: String) {
    editFact(id: $id, changes: $changes, note: $note) {
      factId
    }
  }
`);

const STANCE_NAMES = Object.fromEntries(Object.entries(STANCE_KEYS).map(([stance, { name }]) => [stance, name]));

const ROLE_NAMES = { '': 'None', ARRIVAL: 'Arrival', DEPARTURE: 'Departure', BURIAL: 'Burial' };

type Changes = VariablesOf<typeof EDIT_FACT>['changes'];

interface Props {
  story: Story;
  onDone: (factId: string | null) => void;
}

/** Only what differs is sent, so that the rest still follows the text. */
function changesOf(story: Story, before: Values, after: Values): Changes {
  const differs = (name: string): boolean => before[name] !== after[name];
  const people = peopleOf(story).map(({ id, name }, index) => {
    const typed = after[`person${index}`];
    return typed === name ? { id } : { name: typed };
  });
  return {
    ...(people.some(({ id }) => !id) && { people }),
    ...(differs('role') && { role: (after.role || null) as Changes['role'] }),
    ...(differs('type') && { type: after.type as ActivityType }),
    ...(differs('stance') && { stance: after.stance as Stance }),
    ...(differs('time') && { time: edtfOf(after.time!) }),
    ...(differs('place') && { place: { name: after.place } }),
  };
}

function EditForm({ story, onDone }: Props): ReactNode {
  const edit = useChange(EDIT_FACT, ({ editFact }) => onDone(editFact.factId));
  const before: Values = {
    ...('type' in story ? { type: story.type, role: story.role ?? '' } : { stance: story.stance }),
    time: story.time?.edtf ?? '',
    place: story.place.name,
  };
  return (
    <ChangeForm
      action="Save the correction"
      request={edit}
      onSubmit={(after, note) => edit.mutate({ id: story.id, changes: changesOf(story, before, after), note })}
    >
      {peopleOf(story).map(({ id, name }, index) => (
        <Field key={id} label="Person" name={`person${index}`} saved={name} required />
      ))}
      {before.type ? (
        <div className="row fields">
          <Choice label="Activity" name="type" saved={before.type} options={TYPE_NAMES} />
          <Choice label="Role" name="role" saved={before.role} options={ROLE_NAMES} />
        </div>
      ) : (
        <Choice label="Stance" name="stance" saved={before.stance} options={STANCE_NAMES} />
      )}
      <TimeField saved={before.time!} />
      <Field label="Place, such as Perth, Scotland" name="place" saved={before.place} required />
    </ChangeForm>
  );
}

export function EditFact({ story, onDone }: Props): ReactNode {
  return (
    <Dialog small opener="Correct…" title="Correct this fact">
      {(close) => (
        <EditForm
          story={story}
          onDone={(factId) => {
            close();
            onDone(factId);
          }}
        />
      )}
    </Dialog>
  );
}
