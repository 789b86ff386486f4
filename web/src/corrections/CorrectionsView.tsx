import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql, type ResultOf } from '../api/graphql';
import { useAnswer, useChange, useService } from '../api/hooks';
import { href, lifeHref, useSettings } from '../shell/address';
import { Page } from '../ui/Page';
import { Empty, Loaded, Problem } from '../ui/states';
import { WithToken } from '../ui/TokenForm';
import { dotted } from '../ui/words';

const CORRECTIONS = graphql(`
  query Corrections($after: String) {
    corrections(first: 50, after: $after) {
      nodes {
        id
        summary
        note
        createdAt
        active
        person {
          id
          name
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const UNDO = graphql(`
  mutation UndoCorrection($id: ID!) {
    undoCorrection(id: $id) {
      id
    }
  }
`);

function Correction({
  id,
  summary,
  note,
  createdAt,
  active,
  person,
}: ResultOf<typeof CORRECTIONS>['corrections']['nodes'][number]): ReactNode {
  const undo = useChange(UNDO);
  const canChange = useService()?.canChange;
  const made = new Date(createdAt).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
  return (
    <li className="entry">
      <div>
        <p>
          {summary} {!active && <span className="tag">not in effect</span>}
        </p>
        <p className="hint">
          {dotted(made, note)} {person && <Link href={lifeHref(person.id)}>{person.name}</Link>}
        </p>
        <Problem error={undo.error} />
      </div>
      <button
        className="small"
        disabled={!canChange || undo.isPending}
        aria-label={`Undo: ${summary}`}
        onClick={() => undo.mutate({ id })}
      >
        Undo
      </button>
    </li>
  );
}

export default function CorrectionsView(): ReactNode {
  const answer = useAnswer(CORRECTIONS, { after: useSettings().get('after') });
  return (
    <Page
      title="Corrections"
      lead="Changes made by hand, the newest first. They are kept apart from what the model reads, and outlast it."
    >
      <div className="stack narrow">
        <WithToken>{null}</WithToken>
        <div className="card">
          <Loaded answer={answer}>
            {({ corrections: { nodes, pageInfo } }) =>
              nodes.length === 0 ? (
                <Empty title="No corrections yet">
                  Open any fact to correct or reject it, or a life to merge it with another.
                </Empty>
              ) : (
                <ul className="entries">
                  {nodes.map((correction) => (
                    <Correction key={correction.id} {...correction} />
                  ))}
                  {pageInfo.hasNextPage && (
                    <li>
                      <Link className="entry" href={href('/corrections', { after: pageInfo.endCursor })}>
                        Older corrections…
                      </Link>
                    </li>
                  )}
                </ul>
              )
            }
          </Loaded>
        </div>
      </div>
    </Page>
  );
}
