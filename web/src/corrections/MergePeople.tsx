import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { graphql } from '../api/graphql';
import { useChange } from '../api/hooks';
import { lifeHref } from '../shell/address';
import { PEOPLE, type Entry } from '../start/catalogues';
import { Finder } from '../start/Finder';
import { Dialog } from '../ui/Dialog';
import { ChangeForm } from './ChangeForm';

const MERGE_PEOPLE = graphql(`
  mutation MergePeople($keepId: ID!, $mergeId: ID!, $note: String) {
    mergePeople(keepId: $keepId, mergeId: $mergeId, note: $note) {
      person {
        id
      }
    }
  }
`);

interface Props {
  person: { id: string; name: string };
}

/** The button that had the focus has left the dialog. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function MergeForm({ person, close }: Props & { close: () => void }): ReactNode {
  const [other, setOther] = useState<Entry>();
  const merge = useChange(MERGE_PEOPLE, ({ mergePeople }) => {
    close();
    navigate(lifeHref(mergePeople.person?.id ?? person.id), { replace: true });
  });
  if (!other) return <Finder catalogue={PEOPLE} pageSize={5} exceptId={person.id} onPick={setOther} />;
  return (
    <ChangeForm
      action="Merge the two"
      request={merge}
      onSubmit={(_, note) => merge.mutate({ keepId: person.id, mergeId: other.id, note })}
    >
      <p tabIndex={-1} ref={takeFocus}>
        The facts of <strong>{other.name}</strong> {other.detail && `(${other.detail}) `}will belong to{' '}
        <strong>{person.name}</strong>.
      </p>
    </ChangeForm>
  );
}

export function MergePeople({ person }: Props): ReactNode {
  return (
    <Dialog opener="Merge…" title={`Who else is ${person.name}?`}>
      {(close) => <MergeForm person={person} close={close} />}
    </Dialog>
  );
}
