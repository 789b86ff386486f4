// Bundles GraphiQL, so that it works offline and users install neither it nor React.
import { build } from 'esbuild';

await build({
  entryPoints: ['graphiql/main.mjs', 'graphiql/index.html'],
  outdir: 'dist/graphiql',
  loader: { '.html': 'copy', '.graphql': 'text' },
  define: { 'process.env.NODE_ENV': '"production"' },
  bundle: true,
  minify: true,
  format: 'esm',
  legalComments: 'linked',
  logLevel: 'error',
});
