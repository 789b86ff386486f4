const { execFileSync } = require('node:child_process');
const { rmSync } = require('node:fs');

module.exports = () => {
  execFileSync(process.execPath, ['dist/cli/main.js', 'db', 'stop'], { stdio: 'ignore' });
  rmSync(process.env.TEST_SCRATCH, { recursive: true });
};
