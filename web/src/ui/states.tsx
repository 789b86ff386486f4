import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../../src/domain/errors';
import { codeOf } from '../api/ask';
import { TokenForm } from './TokenForm';

export function Loading({ children = 'Loading…' }: { children?: string }): ReactNode {
  return (
    <div className="state" role="status" aria-busy>
      <span className="spinner" />
      {children}
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="state" role="status">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  if (codeOf(error) === 'NOT_FOUND') return <Empty title="Not in this graph">{messageOf(error)}</Empty>;
  if (codeOf(error) === 'UNAUTHENTICATED')
    return (
      <div className="state">
        <TokenForm purpose="Reading this graph" />
      </div>
    );
  return (
    <div className="state" role="alert">
      <strong>This could not be shown</strong>
      <p className="problem">{messageOf(error)}</p>
      <button onClick={retry}>Try again</button>
    </div>
  );
}

/** Why a form's request failed, if it did. */
export function Problem({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <p className="problem" role="alert">
        {error.message}
      </p>
    )
  );
}

interface LoadedProps<Data> {
  answer: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ answer, children }: LoadedProps<Data>): ReactNode {
  if (answer.isError) return <Failed error={answer.error} retry={() => void answer.refetch()} />;
  if (answer.isPending) return <Loading />;
  return (
    <>
      {children(answer.data)}
      {answer.isPlaceholderData && (
        <p className="updating" role="status" aria-busy>
          Updating…
        </p>
      )}
    </>
  );
}
