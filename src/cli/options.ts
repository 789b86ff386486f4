import { InvalidArgumentError, Option, type Command } from 'commander';
import { KINDS } from '../domain/document';
import { LifepathsError } from '../domain/errors';
import { checkDevice } from '../extraction/runtime';
import { DEFAULT_MIN_CONFIDENCE, DEFAULT_WORKERS, DEVICES, MODEL_FOLDER } from '../extraction/settings';
import type { PoolOptions } from '../ingest/workerPool';
import { FORMATS, type Format } from '../sources/formats';
import type { WikipediaOptions } from '../sources/wikipedia/api';
import { nominatimOption } from './commands/places';

export interface ExtractFlags extends Omit<PoolOptions, 'refine'> {
  refine?: string;
  refineModel?: string;
  refineTimeout: number;
}

export interface InputFlags extends ExtractFlags, WikipediaOptions {
  format?: Format;
  wikipedia?: string[];
}

export function numberFrom(least: number, most: number, kind: 'number' | 'whole number'): (text: string) => number {
  return (text) => {
    const value = text.trim() ? Number(text) : NaN;
    if (value >= least && value <= most && (kind === 'number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Expected a ${kind} from ${least} to ${most}.`);
  };
}

export function withModelOptions(command: Command): Command {
  return command
    .option('--workers <count>', 'extraction threads', numberFrom(1, 64, 'whole number'), DEFAULT_WORKERS)
    .addOption(new Option('--model <folder>', 'weights that you trained').default(MODEL_FOLDER, 'the shipped model'))
    .addOption(new Option('--device <device>', 'where the model runs').choices(DEVICES).default('cpu'))
    .option('--refine <url>', 'send each sentence with an event to this OpenAI-compatible endpoint for rewriting')
    .option('--refine-model <name>', 'the model to ask there; LIFEPATHS_LLM_KEY holds its key')
    .option('--refine-timeout <seconds>', 'how long to wait for one rewrite', numberFrom(0.1, 3600, 'number'), 60);
}

export function withExtractOptions(command: Command): Command {
  return withModelOptions(command)
    .addOption(nominatimOption())
    .option(
      '--min-confidence <0..1>',
      'leave out less certain facts',
      numberFrom(0, 1, 'number'),
      DEFAULT_MIN_CONFIDENCE,
    );
}

export function poolOptions({
  refine: url,
  refineModel,
  refineTimeout,
  workers,
  model,
  minConfidence,
  nominatim,
  device,
}: ExtractFlags): PoolOptions {
  checkDevice(device);
  const options = { workers, model, minConfidence, nominatim, device };
  if (url === undefined && refineModel === undefined) return options;
  if (!url || !refineModel || !/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new LifepathsError(
      'BAD_INPUT',
      'Refinement needs an address and a model, as in --refine http://localhost:11434/v1 --refine-model llama3.2',
    );
  }
  return { ...options, refine: { url, model: refineModel, timeoutSeconds: refineTimeout } };
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function withInputOptions(command: Command): Command {
  return withExtractOptions(command)
    .argument(
      '[files...]',
      'text, Markdown, JSON Lines, HTML, wikitext or MediaWiki dumps, folders of them, or - for standard input',
    )
    .addOption(new Option('--kind <kind>', 'what the texts are, unless they say').choices(KINDS).default('biography'))
    .option('--author <name>', 'the traveller of each travelogue that names none')
    .addOption(new Option('--format <format>', 'read every file as this, whatever its name').choices(FORMATS))
    .option('--all-pages', "keep a dump's or a category's articles that are no biographies too")
    .option('--wikipedia <title>', 'fetch this page, or the biographies of "Category:…"; may be repeated', collect)
    .option('--wikipedia-api <url>', 'the API to fetch from', 'https://en.wikipedia.org/w/api.php')
    .option('--contact <address>', 'your e-mail address or page, which Wikimedia asks for; or set LIFEPATHS_CONTACT');
}

/** With no file named, piped input is meant. */
export function orStandardInput(files: string[], { wikipedia }: InputFlags): string[] {
  if (files.length || wikipedia) return files;
  if (process.stdin.isTTY) throw new LifepathsError('BAD_INPUT', 'Name a file or a folder, or pipe a text in.');
  return ['-'];
}
