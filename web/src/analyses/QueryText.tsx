import { parseValue, print, visit, type DocumentNode } from 'graphql';
import { useState, type ReactNode } from 'react';
import { href } from '../shell/address';
import type { Variables } from './analysis';

const ENUMS = ['a', 'b', 'types', 'level'];

function literal(name: string, value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => literal(name, item)).join(', ')}]`;
  if (!(value instanceof Object)) return ENUMS.includes(name) ? String(value) : JSON.stringify(value);
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${fields.map(([field, inner]) => `${field}: ${literal(field, inner)}`).join(', ')}}`;
}

/** The query with its settings written in, so that it runs as it stands. */
function selfContained(query: DocumentNode, variables: Variables): string {
  return print(
    visit(query, {
      VariableDefinition: () => null,
      Argument: (argument) => {
        const name = argument.name.value;
        const text = variables[name] === undefined ? '{}' : literal(name, variables[name]);
        return text === '{}' ? null : { ...argument, value: parseValue(text) };
      },
    }),
  );
}

export function QueryText({ query, variables }: { query: DocumentNode; variables: Variables }): ReactNode {
  const text = selfContained(query, variables);
  const [outcome, setOutcome] = useState<{ text: string; words: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: 'Copied' });
    } catch {
      // Browsers give the clipboard only to pages on HTTPS or loopback.
      setOutcome({ text, words: 'Select it to copy' });
    }
  }

  return (
    <div className="offer">
      <details>
        <summary>GraphQL query</summary>
        <pre tabIndex={0}>{text}</pre>
        <a href={href('/graphiql', { query: text })}>Open it in GraphiQL</a>
      </details>
      <button className="small" aria-live="polite" onClick={() => void copy()}>
        {outcome?.text === text ? outcome.words : 'Copy query'}
      </button>
    </div>
  );
}
