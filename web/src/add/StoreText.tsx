import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { codeOf } from '../api/ask';
import { graphql } from '../api/graphql';
import { useChange } from '../api/hooks';
import { href, lifeHref, tripHref } from '../shell/address';
import { Problem } from '../ui/states';
import { WithToken } from '../ui/TokenForm';
import type { TextInput } from './extracted';

const INGEST_TEXT = graphql(`
  mutation IngestText($input: TextInput!, $replace: Boolean!) {
    ingestText(input: $input, replace: $replace) {
      id
      name
      kind
      subject {
        id
      }
    }
  }
`);

export function StoreText({ input }: { input: TextInput }): ReactNode {
  const storing = useChange(INGEST_TEXT);
  if (storing.data) {
    const { id, name, kind, subject } = storing.data.ingestText;
    const address = kind === 'TRAVELOGUE' ? tripHref(id) : subject ? lifeHref(subject.id) : href('/text', { id });
    return (
      <p role="status">
        Stored. <Link href={address}>Open {name}</Link>
      </p>
    );
  }
  const isTaken = codeOf(storing.error) === 'CONFLICT';
  return (
    <WithToken>
      <div className="stack tight narrow">
        {isTaken ? (
          <p className="problem" role="alert">
            The graph holds another text with this title or source. Change that, or replace the text and its facts.
          </p>
        ) : (
          <Problem error={storing.error} />
        )}
        <p>
          <button
            className={isTaken ? undefined : 'primary'}
            disabled={storing.isPending}
            onClick={() => storing.mutate({ input, replace: isTaken })}
          >
            {storing.isPending ? 'Storing…' : isTaken ? 'Replace the stored text' : 'Store in the graph'}
          </button>
        </p>
      </div>
    </WithToken>
  );
}
