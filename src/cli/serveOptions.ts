import { Option, type Command } from 'commander';
import {
  DEFAULT_HOST,
  DEFAULT_PORT,
  DEFAULT_TIMEOUT_SECONDS,
  LOG_LEVELS,
  type ServiceOptions,
} from '../server/settings';
import { numberFrom, type ExtractFlags } from './options';

export type ServeFlags = Omit<ServiceOptions, 'token' | 'extraction'> & ExtractFlags;

export function withServeOptions(command: Command, logLevel: ServiceOptions['logLevel']): Command {
  return command
    .option('--port <number>', `0 takes any free port (default: ${DEFAULT_PORT})`, numberFrom(0, 65535, 'whole number'))
    .option('--host <address>', 'beyond loopback, it needs LIFEPATHS_TOKEN or --public', DEFAULT_HOST)
    .option('--public', 'let anyone who can reach the address read the graph')
    .option(
      '--allow-host <name>',
      'a name under which a proxy forwards requests; repeatable',
      (name, names?: string[]) => [...(names ?? []), name],
    )
    .option('--tiles <url>', "a tile server for the explorer's maps, with {z}, {x} and {y}")
    .option(
      '--timeout <seconds>',
      'the longest transaction',
      numberFrom(0.1, 86_400, 'number'),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .addOption(new Option('--log-level <level>', 'info logs each request').choices(LOG_LEVELS).default(logLevel));
}
