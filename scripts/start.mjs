import './setUp.mjs';

// npm runs scripts in the package's folder, but the user's paths count from theirs.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'start');
await import('../dist/cli/main.js');
