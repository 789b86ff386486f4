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

const LEAST_SCORE = 0.25;
// Ready-made candidates follow wider conventions than our labels. The published ones were accepted
// by COSMOS, whose recall is about this, so as many of them should pass.
const CANDIDATE_RECALL = 0.9;

function logit(chance: number): number {
  const bounded = Math.max(0.0005, chance);
  return Math.log(bounded / (1 - bounded));
}

/** Logistic regression on one score, by gradient descent. */
function plattScaling(facts: { score: number; isRight: boolean }[]): Calibration {
  let [slope, shift] = [1, 0];
  for (let step = 0; step < 5000; step++) {
    const errors = facts.map(({ score, isRight }) => (sigmoid(slope * score + shift) - Number(isRight)) / facts.length);
    slope -= 0.3 * errors.reduce((sum, error, index) => sum + error * facts[index]!.score, 0);
    shift -= 0.3 * errors.reduce((sum, error) => sum + error, 0);
  }
  return { slope: rounded(slope), shift: rounded(shift) };
}

async function main(model: string, examples: string): Promise<void> {
  const version = digest(readFileSync(path.join(model, 'encoder.onnx'), 'base64')).slice(0, 8);
  const write = (calibration: ModelInfo['calibration']): void => {
    writeFileSync(path.join(model, 'model.json'), `${JSON.stringify({ version, calibration }, null, 2)}\n`);
  };
  const heldOut = <T>(name: string): (T & { source: string })[] =>
    readJsonLines<T>(path.join(examples, `held-out.${name}.jsonl`)).map((line) => ({ ...line, source: name }));
  const raw = { slope: 1, shift: 0 };
  write({ event: raw, interaction: raw, candidate: raw });

  const options = { model, minConfidence: LEAST_SCORE, workers: availableParallelism() };
  const documents = await compareBiographies(heldOut<Record<string, unknown>>('biographies'), options, console.error);
  const fit = (kind: 'events' | 'interactions'): Calibration =>
    plattScaling(
      documents.flatMap((document) =>
        document[kind].matches.map(({ found, label }) => ({ score: logit(surest(found)), isRight: Boolean(label) })),
      ),
    );

  const scores: number[] = [];
  for await (const item of inWorkers('classify', heldOut<Candidate>('candidates'), options)) {
    if (!isFailure(item) && 'present' in item.result) scores.push(logit(item.result.present));
  }
  const threshold = scores.sort((a, b) => b - a)[Math.floor(CANDIDATE_RECALL * scores.length)]!;
  write({
    event: fit('events'),
    interaction: fit('interactions'),
    candidate: { slope: 1, shift: rounded(-threshold) },
  });
}

void main(process.argv[2]!, process.argv[3]!);
