import type { ReactNode } from 'react';
import { PEOPLE, PLACES, TRIPS } from './catalogues';
import { Entries } from './Entries';

/** People, places and trips, side by side. */
export function Shelves({ search, pageSize }: { search?: string; pageSize: number }): ReactNode {
  return (
    <div className="columns">
      {[PEOPLE, PLACES, TRIPS].map((catalogue) => (
        <section key={catalogue.name} className="card">
          <h2 className="padded">{catalogue.name}</h2>
          <Entries catalogue={catalogue} search={search} pageSize={pageSize} />
        </section>
      ))}
    </div>
  );
}
