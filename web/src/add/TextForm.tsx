import { useState, type ReactNode } from 'react';
import { Choice, Field, Form, type Values } from '../ui/forms';
import type { TextInput } from './extracted';

const KINDS = { BIOGRAPHY: 'Biography', TRAVELOGUE: 'Travelogue' };

interface Props {
  onRead: (input: TextInput) => void;
  onEdit: () => void;
}

export function TextForm({ onRead, onEdit }: Props): ReactNode {
  const [kind, setKind] = useState('BIOGRAPHY');
  const isTrip = kind === 'TRAVELOGUE';
  const read = ({ text = '', title, author, url }: Values): void =>
    onRead({
      text,
      kind: isTrip ? 'TRAVELOGUE' : 'BIOGRAPHY',
      title: title || null,
      author: author || null,
      url: url || null,
    });
  return (
    <Form className="card padded stack" onSubmit={read} onChange={onEdit}>
      <div className="row fields">
        <Choice label="Kind of text" saved={kind} options={KINDS} onChoose={setKind} />
        <Field label={isTrip ? 'Title' : 'Whose life it tells'} name="title" required />
        {isTrip && <Field label="Traveller (optional)" name="author" />}
        <Field label="Source address (optional)" name="url" type="url" placeholder="https://" />
      </div>
      <label className="field">
        <span>Text</span>
        <textarea className="prose" name="text" rows={isTrip ? 7 : 14} required />
      </label>
      <p>
        <button className="primary">Read the text</button>
      </p>
    </Form>
  );
}
