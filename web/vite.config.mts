import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no fonts in data URLs.
    assetsInlineLimit: 0,
    // These know light-dark(), which the theme switch relies on.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licences.md' },
    reportCompressedSize: false,
    // React libraries mark themselves "use client", which means nothing without a React server.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: { proxy: { '/graphql': 'http://127.0.0.1:4000', '/graphiql': 'http://127.0.0.1:4000' } },
});
