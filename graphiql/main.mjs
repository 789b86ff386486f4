import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import examples from './examples.graphql';

const link = new URLSearchParams(location.search);
// The explorer keeps the token there. The Headers tab can give one too, and is not saved.
const token = new URLSearchParams(location.hash.slice(1)).get('token') ?? sessionStorage.getItem('token');
history.replaceState(null, '', location.pathname);

async function fetcher(request, options) {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...options?.headers,
    },
    body: JSON.stringify(request),
  });
  return response.json();
}

createRoot(document.getElementById('graphiql')).render(
  createElement(GraphiQL, {
    fetcher,
    defaultTabs: examples.split(/\n\n(?=#)/).map((query) => ({ query })),
    query: link.get('query') ?? undefined,
    variables: link.get('variables') ?? undefined,
  }),
);
