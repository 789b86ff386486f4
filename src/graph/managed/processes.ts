import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function commandLine(pid: number): string {
  if (process.platform !== 'linux')
    return spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout;
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

/** Whether the process lives and was given this argument. After a reboot, its id may belong to another program. */
export function isRunning(pid: number, argument: string): boolean {
  return commandLine(pid).includes(argument);
}
