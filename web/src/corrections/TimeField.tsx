import { useState, type ReactNode } from 'react';
import { toEdtf } from '../../../src/domain/time';
import { dateName, parseYear } from '../ui/words';

const FORMS = 'Write it like 1905, 44 BC, 1905-03-14, 1905/1910, 1905~ for “about”, or 190X for a decade.';

/** A time as typed, in EDTF. Null is undated. */
export function edtfOf(text: string): string | null {
  const year = parseYear(text);
  return year === undefined ? text.trim() || null : toEdtf({ start: { year }, end: { year } });
}

/** A field that says how its time will be read. */
export function TimeField({ saved }: { saved: string }): ReactNode {
  const [text, setText] = useState(saved);
  const edtf = edtfOf(text);
  const reading = edtf === null ? 'undated' : dateName(edtf);
  return (
    <label className="field">
      <span>Time</span>
      <input
        name="time"
        value={text}
        onChange={({ target }) => setText(target.value)}
        ref={(input) => input?.setCustomValidity(reading ? '' : FORMS)}
      />
      <span aria-live="polite">{reading ? `Read as: ${reading}` : FORMS}</span>
    </label>
  );
}
