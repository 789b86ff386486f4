import { useState, type ReactNode } from 'react';
import { fold } from '../../../src/domain/names';
import { counted, dotted } from '../ui/words';
import type { Member } from './web';

const MOST_LISTED = 100;

/** The people of the picture, for the keyboard and for finding one by name. */
export function MemberList({ members, onPick }: { members: Member[]; onPick: (id: string) => void }): ReactNode {
  const [search, setSearch] = useState('');
  const found = search ? members.filter(({ name }) => fold(name).includes(fold(search))) : members;
  return (
    <>
      <div className="padded ruled stack tight">
        <h2>People</h2>
        <input
          type="search"
          aria-label="Find in this network"
          placeholder="Find in this network"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      <ul className="scrolls entries">
        {found.slice(0, MOST_LISTED).map(({ id, name, degree, group }) => (
          <li key={id}>
            <button className="entry" onClick={() => onPick(id)}>
              <span>{name}</span>
              <span className="hint">{dotted(group, counted(degree, 'link'))}</span>
            </button>
          </li>
        ))}
        {found.length === 0 && <li className="padded hint">Nobody here has that name.</li>}
        {found.length > MOST_LISTED && (
          <li className="padded hint">Type a name to find the other {found.length - MOST_LISTED}.</li>
        )}
      </ul>
    </>
  );
}
