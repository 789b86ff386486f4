/** Writes a model's model.json: the scaling that turns its scores into chances, fitted on the held-out data. */
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { isFailure } from '../src/domain/document';
import { digest } from '../src/domain/ids';
import { compareBiographies } from '../src/evaluation/evaluate';
import { surest } from '../src/evaluation/scoreBiographies';
import { rounded } from '../src/evaluation/statistics';
import type { Candidate } from '../src/extraction/classify/candidateScene';
import { sigmoid, type Calibration, type ModelInfo } from '../src/extraction/settings';
import { inWorkers } from '../src/ingest/workerPool';
import { readJsonLines } from './examples/labelled';

// Confidences are rounded, so scores are read through a gentle slope that keeps them from saturating.
const PROBE: Calibration = { slope: 0.25, shift: 0 };
const LEAST_SCORE = -1;
// Ready-made candidates follow wider conventions than our labels. About this share of the published
// triples are right, so as many of them should pass.
const CANDIDATES_RIGHT = 0.85;

function scoreOf(confidence: number): number {
  const bounded = Math.max(0.0005, confidence);
  return Math.log(bounded / (1 - bounded)) / PROBE.slope;
}

/** Logistic regression by gradient descent, with a shift for each group. One slope serves all, as interactions are few. */
function plattScaling(groups: { score: number; isRight: boolean }[][]): Calibration[] {
  const shifts = groups.map(() => 0);
  const rate = 0.1 / Math.max(1, groups.flat().length);
  let slope = PROBE.slope;
  for (let step = 0; step < 20_000; step++) {
    let gradient = 0;
    groups.forEach((facts, group) => {
      const errors = facts.map(({ score, isRight }) => sigmoid(slope * score + shifts[group]!) - Number(isRight));
      gradient += errors.reduce((sum, error, index) => sum + error * facts[index]!.score, 0);
      shifts[group]! -= rate * errors.reduce((sum, error) => sum + error, 0);
    });
    slope -= rate * gradient;
  }
  return shifts.map((shift) => ({ slope: rounded(slope), shift: rounded(shift) }));
}

async function main(model: string, examples: string): Promise<void> {
  const version = digest(readFileSync(path.join(model, 'encoder.onnx'), 'base64')).slice(0, 8);
  const write = (calibration: ModelInfo['calibration']): void => {
    writeFileSync(path.join(model, 'model.json'), `${JSON.stringify({ version, calibration }, null, 2)}\n`);
  };
  const read = <T>(source: string): (T & { source: string })[] =>
    readJsonLines<T>(path.join(examples, source)).map((line) => ({ ...line, source }));
  write({ event: PROBE, interaction: PROBE, triple: PROBE, quadruple: PROBE });

  const options = { model, minConfidence: sigmoid(PROBE.slope * LEAST_SCORE), workers: availableParallelism() };
  const documents = await compareBiographies(
    read<Record<string, unknown>>('held-out.biographies.jsonl'),
    options,
    console.error,
  );
  const [event, interaction] = plattScaling(
    (['events', 'interactions'] as const).map((kind) =>
      documents.flatMap((document) =>
        document[kind].matches.map(({ found, label }) => ({ score: scoreOf(surest(found)), isRight: Boolean(label) })),
      ),
    ),
  ) as [Calibration, Calibration];

  const scores: number[] = [];
  for await (const item of inWorkers('classify', read<Candidate>('candidates.jsonl'), options)) {
    if (!isFailure(item) && 'present' in item.result) scores.push(scoreOf(item.result.present));
  }
  scores.sort((a, b) => b - a);
  const passing = (share: number): Calibration => ({
    slope: event.slope,
    shift: rounded(-event.slope * scores[Math.floor(share * scores.length)]!),
  });
  // A quadruple passes only if both its triples do.
  write({ event, interaction, triple: passing(CANDIDATES_RIGHT), quadruple: passing(Math.sqrt(CANDIDATES_RIGHT)) });
}

void main(process.argv[2]!, process.argv[3]!);
