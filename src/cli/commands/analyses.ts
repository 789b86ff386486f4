import { InvalidArgumentError, Option, type Command } from 'commander';
import { ANALYSES, ANALYSIS_NAMES } from '../../analysis/analyses';
import { COHORT, GROUP_SOURCES, PARAMETERS, PLACE_LEVELS, type Parameter } from '../../analysis/parameters';
import { ACTIVITY_TYPES } from '../../domain/taxonomy';
import { lazy } from '../lazy';
import { numberFrom } from '../options';

const CHOICES: Partial<Record<Parameter['kind'], readonly string[]>> = {
  activityType: ACTIVITY_TYPES,
  groupSource: GROUP_SOURCES,
  placeLevel: PLACE_LEVELS,
};

function dashed(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function optionFor(name: string, { kind, description, isList, range }: Parameter): Option {
  const choices = CHOICES[kind];
  const value = kind === 'flag' ? '' : ` <${range ? 'number' : 'name'}${isList ? 's...' : ''}>`;
  const option = new Option(`--${dashed(name)}${value}`, description);
  if (range) return option.argParser(numberFrom(...range, kind === 'int' ? 'whole number' : 'number'));
  if (!choices) return option;
  // GraphQL writes these in capitals, and a list of them is often typed with commas.
  return option.choices(choices).argParser<string | string[]>((text, earlier = []) => {
    const chosen = isList ? text.toLowerCase().split(',') : [text.toLowerCase()];
    if (chosen.some((one) => !choices.includes(one)))
      throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return isList ? [...earlier, ...chosen] : chosen[0]!;
  });
}

export function addAnalysisCommands(program: Command): void {
  const analyze = program.command('analyze').description("run one of the papers' analyses on the graph");
  for (const name of ANALYSIS_NAMES) {
    const { description, defaults, tables } = ANALYSES[name];
    const command = analyze.command(dashed(name)).description(description);
    if (dashed(name) !== name) command.alias(name);
    for (const [key, value] of Object.entries(defaults))
      command.addOption(optionFor(key, PARAMETERS[key as keyof typeof PARAMETERS]).default(value));
    command
      .addOption(new Option('--format <format>', 'How to print it.').choices(['table', 'csv', 'json']).default('table'))
      .addOption(
        new Option('--table <name>', 'Print only this table. CSV is "rows" otherwise.').choices(Object.keys(tables)),
      );
    for (const [key, parameter] of Object.entries(COHORT))
      command.addOption(optionFor(key, parameter).helpGroup('Cohort:'));
    command.action((flags: object) => lazy(() => import('../analyze.js'), 'analyze')(name, flags));
  }
}
