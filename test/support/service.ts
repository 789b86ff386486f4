import { serve } from '../../src/server/serve';

export function post(url, body, headers = {}) {
  return fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** A service on the scratch database, for one test file. `ask` sends the token, if there is one. */
export function useService(db, options = {}) {
  const service = {
    url: undefined,
    async ask(query, variables?) {
      const headers = options.token ? { authorization: `Bearer ${options.token}` } : {};
      return (await post(service.url, { query, variables }, headers)).json();
    },
    /** The data of a query that must succeed. */
    async data(query, variables?) {
      const { data, errors } = await service.ask(query, variables);
      expect(errors).toBeUndefined();
      return data;
    },
  };
  let running;
  beforeAll(async () => {
    running = await serve(db.graph, { host: '127.0.0.1', port: 0, logLevel: 'error', ...options });
    service.url = running.url;
  });
  afterAll(() => running.close());
  return service;
}
