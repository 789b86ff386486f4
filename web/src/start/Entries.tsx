import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePages } from '../api/pages';
import { Empty, Loaded } from '../ui/states';
import type { Catalogue, Entry } from './catalogues';

interface Props {
  catalogue: Catalogue;
  search?: string;
  pageSize: number;
  /** Makes each entry a button, in place of a link to its view. */
  onPick?: (entry: Entry) => void;
  exceptId?: string;
}

function Words({ name, detail, aside }: Entry): ReactNode {
  return (
    <>
      <div>
        <div>{name}</div>
        <div className="hint">{detail}</div>
      </div>
      <span className="hint">{aside}</span>
    </>
  );
}

export function Entries({ catalogue, search, pageSize, onPick, exceptId }: Props): ReactNode {
  const answer = usePages([catalogue.name, search, pageSize], (after, signal) =>
    catalogue.find({ search: search || null, first: pageSize, after }, signal),
  );
  const things = catalogue.name.toLowerCase();
  return (
    <Loaded answer={answer}>
      {(entries) =>
        entries.length === 0 ? (
          <Empty title={search ? `No ${things} match “${search}”` : `No ${things} yet`} />
        ) : (
          <ul className="entries" aria-label={catalogue.name}>
            {entries.map((entry) => (
              <li key={entry.id}>
                {onPick ? (
                  <button
                    type="button"
                    className="entry"
                    disabled={entry.id === exceptId}
                    onClick={() => onPick(entry)}
                  >
                    <Words {...entry} />
                  </button>
                ) : (
                  <Link className="entry" href={catalogue.hrefOf(entry.id)}>
                    <Words {...entry} />
                  </Link>
                )}
              </li>
            ))}
            {answer.hasNextPage && (
              <li>
                <button type="button" className="entry muted" onClick={() => void answer.fetchNextPage()}>
                  More {things}…
                </button>
              </li>
            )}
          </ul>
        )
      }
    </Loaded>
  );
}
