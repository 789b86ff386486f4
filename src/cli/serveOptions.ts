import type { Command } from 'commander';
import { numberFrom } from './options';

export interface ServeOptions {
  host: string;
  port?: number;
}

export const DEFAULT_PORT = 4000;

export function withServeOptions(command: Command): Command {
  return command
    .option('--port <number>', `0 takes any free port (default: ${DEFAULT_PORT})`, numberFrom(0, 65535, 'whole number'))
    .option('--host <address>', 'anyone who can reach this address can read the graph', '127.0.0.1');
}
