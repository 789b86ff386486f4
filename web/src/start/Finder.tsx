import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { Entries } from './Entries';

const PAUSE_MS = 200;

/** A list that narrows as a name is typed. */
export function Finder(props: Omit<ComponentProps<typeof Entries>, 'search'>): ReactNode {
  const [text, setText] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <div className="stack tight narrow">
      <label className="field">
        <span>Find {props.catalogue.name.toLowerCase()} by name</span>
        <input type="search" value={text} onChange={(event) => setText(event.target.value)} />
      </label>
      <div className="card" aria-busy={search !== text.trim()}>
        <Entries {...props} search={search} />
      </div>
    </div>
  );
}
