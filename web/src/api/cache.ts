import { QueryClient } from '@tanstack/react-query';

// The service is often on this machine, so it is asked even while the browser is offline.
export const cache = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: 30_000, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
