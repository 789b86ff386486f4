import { z } from 'zod/mini';
import { isFailure, type Failure } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import type { Candidate } from '../extraction/classify/candidateScene';
import type { Classification } from '../extraction/extractor';
import { inWorkers, type PoolOptions } from '../ingest/workerPool';
import { readFields } from '../sources/fields';
import { readRecords } from '../sources/readRecords';
import {
  labelledActivity,
  labelledBiography,
  labelledInteraction,
  labelledPresence,
  labelledTravelogue,
} from './labels';
import { compareDocument, scoreBiographies, type ComparedDocument } from './scoreBiographies';
import { scoreActivities, scoreYesOrNo } from './scoreCandidates';
import type { Answer } from './statistics';

type Line = Record<string, unknown> & { source: string };
type Report = (failure: Failure) => void;

function stop({ source, error }: Failure): never {
  throw new LifepathsError('BAD_INPUT', `${source}: ${error}`);
}

/** A bad label would make every figure wrong, so it stops the run. */
function checked<Fields>(lines: Line[], schema: z.ZodMiniType<Fields>): (Fields & { source: string })[] {
  return lines.map(({ source, ...line }) => {
    try {
      return { ...readFields(schema, line), source };
    } catch (error) {
      return stop({ source, error: messageOf(error) });
    }
  });
}

/** A document that cannot be extracted counts as one in which nothing was found. */
export async function compareBiographies(
  lines: Line[],
  options: PoolOptions,
  report: Report,
): Promise<ComparedDocument[]> {
  const compared: ComparedDocument[] = [];
  for await (const item of inWorkers('extract', checked(lines, labelledBiography), options)) {
    if (isFailure(item)) report(item);
    compared.push(compareDocument(item, isFailure(item) ? { events: [], interactions: [] } : item.result));
  }
  return compared;
}

/** Scores the model on a labelled file, whose kind its first line shows. */
export async function evaluate(file: string, options: PoolOptions, report: Report): Promise<object> {
  const lines: Line[] = [];
  for await (const line of readRecords(file, z.looseObject({}, 'must be an object')))
    lines.push(isFailure(line) ? stop(line) : line);

  async function answers<Fields extends Candidate, Label>(
    schema: z.ZodMiniType<Fields>,
    answerOf: (
      fields: Fields,
      result: Partial<Record<'present' | 'interacted', number>> & Partial<Classification>,
    ) => Answer<Label>,
  ): Promise<Answer<Label>[]> {
    const all: Answer<Label>[] = [];
    for await (const item of inWorkers('classify', checked(lines, schema), options)) {
      if (isFailure(item)) report(item);
      all.push(answerOf(item, isFailure(item) ? {} : item.result));
    }
    return all;
  }
  const isLikely = (probability = 0): boolean => probability >= 0.5;

  const [first = {}] = lines;
  if ('events' in first) return scoreBiographies(await compareBiographies(lines, options, report));
  if ('visits' in first) {
    const { evaluateTravelogues } = await import('./evaluateTravelogues.js');
    return evaluateTravelogues(checked(lines, labelledTravelogue), options);
  }
  if ('activity' in first) {
    return scoreActivities(
      await answers(labelledActivity, ({ activity }, result) => ({
        label: activity,
        found: 'activity' in result ? result.activity : undefined,
      })),
    );
  }
  if ('interacted' in first) {
    return scoreYesOrNo(
      await answers(labelledInteraction, ({ interacted }, result) => ({
        label: interacted,
        found: isLikely(result.interacted),
      })),
    );
  }
  if ('present' in first) {
    return scoreYesOrNo(
      await answers(labelledPresence, ({ present }, result) => ({ label: present, found: isLikely(result.present) })),
    );
  }
  return stop({
    source: file,
    error: 'has no labels. Its first line needs "events", "visits", "activity", "present" or "interacted"',
  });
}
