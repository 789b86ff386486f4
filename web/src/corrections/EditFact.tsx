import type { ReactNode } from 'react';
import { graphql, type ActivityType, type Stance, type VariablesOf } from '../api/graphql';
import { useChange } from '../api/hooks';
import type { Story } from '../facts/factStory';
import { TYPE_NAMES } from '../facts/kinds';
import { Dialog } from '../ui/Dialog';
import { Choice, Field, type Values } from '../ui/forms';
import { STANCE_KEYS } from '../ui/palette';
import { ChangeForm } from './ChangeForm';

const EDIT_FACT = graphql(`
  mutation EditFact($id: ID!, $changes: FactChanges!, $note: String) {
    editFact(id: $id, changes: $changes, note: $note) {
      factId
    }
  }
`);

const STANCE_NAMES = Object.fromEntries(Object.entries(STANCE_KEYS).map(([stance, { name }]) => [stance, name]));

interface Props {
  story: Story;
  onDone: (factId: string | null) => void;
}

/** Only what differs is sent, so that the rest still follows the text. */
function changesOf(before: Values, after: Values): VariablesOf<typeof EDIT_FACT>['changes'] {
  const differs = (name: string): boolean => before[name] !== after[name];
  return {
    ...(differs('type') && { type: after.type as ActivityType }),
    ...(differs('stance') && { stance: after.stance as Stance }),
    ...(differs('time') && { time: after.time || null }),
    ...(differs('place') && { place: { name: after.place } }),
  };
}

function EditForm({ story, onDone }: Props): ReactNode {
  const edit = useChange(EDIT_FACT, ({ editFact }) => onDone(editFact.factId));
  const before: Values = {
    ...('type' in story ? { type: story.type } : { stance: story.stance }),
    time: story.time?.edtf ?? '',
    place: story.place.name,
  };
  return (
    <ChangeForm
      action="Save the correction"
      request={edit}
      onSubmit={(after, note) => edit.mutate({ id: story.id, changes: changesOf(before, after), note })}
    >
      {before.type ? (
        <Choice label="Activity" name="type" saved={before.type} options={TYPE_NAMES} />
      ) : (
        <Choice label="Stance" name="stance" saved={before.stance} options={STANCE_NAMES} />
      )}
      <Field
        label="Time, such as 1905, 1905-03-14, 1905/1910, 1905~ (about) or 190X"
        name="time"
        saved={before.time}
        placeholder="undated"
      />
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
