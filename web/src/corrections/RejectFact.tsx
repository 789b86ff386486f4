import type { ReactNode } from 'react';
import { graphql } from '../api/graphql';
import { useChange } from '../api/hooks';
import { Dialog } from '../ui/Dialog';
import { ChangeForm } from './ChangeForm';

const REJECT_FACT = graphql(`
  mutation RejectFact($id: ID!, $note: String) {
    rejectFact(id: $id, note: $note) {
      id
    }
  }
`);

export function RejectFact({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const rejection = useChange(REJECT_FACT, onDone);
  return (
    <Dialog small opener="Reject…" title="Reject this fact">
      {() => (
        <ChangeForm action="Reject the fact" request={rejection} onSubmit={(_, note) => rejection.mutate({ id, note })}>
          <p>It leaves the graph, and stays out when its text is read again.</p>
        </ChangeForm>
      )}
    </Dialog>
  );
}
