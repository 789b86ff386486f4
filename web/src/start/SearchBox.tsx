import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { href } from '../shell/address';
import { Form, useDraft } from '../ui/forms';

export function SearchBox({ saved = '' }: { saved?: string }): ReactNode {
  const [text, setText] = useDraft(saved);
  return (
    <Form className="search" role="search" onSubmit={({ q }) => navigate(href('/search', { q }))}>
      <input
        type="search"
        name="q"
        aria-label="Search people, places and trips"
        placeholder="Search people, places, trips"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button className="primary">Search</button>
    </Form>
  );
}
