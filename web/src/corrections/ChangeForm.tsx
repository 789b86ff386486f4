import type { ReactNode } from 'react';
import { Field, Form, type Values } from '../ui/forms';
import { Problem } from '../ui/states';
import { WithToken } from '../ui/TokenForm';

interface Props {
  /** The words on the button. */
  action: string;
  request: { isPending: boolean; error: Error | null };
  onSubmit: (values: Values, note: string | null) => void;
  children: ReactNode;
}

/** The frame of every correction: the token, a note, and what went wrong. */
export function ChangeForm({ action, request, onSubmit, children }: Props): ReactNode {
  return (
    <WithToken>
      <Form className="stack" onSubmit={(values) => onSubmit(values, values.note || null)}>
        {children}
        <Field label="Note (optional)" name="note" placeholder="Why, or on what authority" />
        <p className="hint">You can undo this under Corrections.</p>
        <Problem error={request.error} />
        <button className="primary" disabled={request.isPending}>
          {request.isPending ? 'Saving…' : action}
        </button>
      </Form>
    </WithToken>
  );
}
