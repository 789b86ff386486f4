const { execFileSync } = require('node:child_process');
const { mkdtempSync } = require('node:fs');
const { tmpdir } = require('node:os');
const path = require('node:path');

module.exports = () => {
  // The tests wipe their database, so they must never reach the user's.
  for (const name of Object.keys(process.env)) if (name.startsWith('NEO4J_')) delete process.env[name];
  // These servers live too briefly to repay Java's optimising compiler.
  process.env.JAVA_TOOL_OPTIONS = '-XX:TieredStopAtLevel=1';
  process.env.TEST_SCRATCH = mkdtempSync(path.join(tmpdir(), 'lifepaths-test-'));
  process.env.LIFEPATHS_HOME = path.join(process.env.TEST_SCRATCH, 'home');
  execFileSync(process.execPath, ['dist/cli/main.js', 'db', 'start'], { stdio: ['ignore', 'ignore', 'inherit'] });
};
