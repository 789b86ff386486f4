import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { MergePeople } from '../corrections/MergePeople';
import { change, href } from '../shell/address';
import { PEOPLE } from '../start/catalogues';
import { Finder } from '../start/Finder';
import { Dialog } from '../ui/Dialog';
import type { Life } from './loadLife';

export function LifeActions({ person, isPair }: { person: Life['person']; isPair: boolean }): ReactNode {
  if (isPair) return <button onClick={() => change({ with: null, event: null })}>Show {person.name} alone</button>;
  return (
    <>
      <Dialog opener="Compare with…" title={`Lay another life over that of ${person.name}`}>
        {() => (
          <Finder
            catalogue={PEOPLE}
            pageSize={5}
            exceptId={person.id}
            onPick={({ id }) => change({ with: id, event: null })}
          />
        )}
      </Dialog>
      <Link className="button" href={href('/network', { person: person.id })}>
        Network
      </Link>
      <Link className="button" href={href('/trip', { person: person.id })}>
        Order of places
      </Link>
      <MergePeople person={person} />
    </>
  );
}
