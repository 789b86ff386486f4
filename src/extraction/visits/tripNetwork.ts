import path from 'node:path';
import { Tensor, type InferenceSession } from 'onnxruntime-common';
import { encoderInput, slotShift } from '../encoder/encoderInput';
import { cutWindows } from '../encoder/windows';
import { encoderTensors, rowOf, run } from '../network';
import { openSession } from '../runtime';
import type { Device } from '../settings';
import type { Word } from '../words';
import type { WordRange } from './journey';
import { TASKS, type Ask, type Candidate, type Task } from './questions';

/** For each word: the scores of its tags, and its part in a mention that opens or closes with it. */
export type TripReading = Record<'tags' | 'openings' | 'closings', Float32Array[]>;

const QUESTIONS_AT_ONCE = 64;

function mean(vectors: Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) vector.forEach((value, at) => (total[at]! += value / vectors.length));
  return total;
}

/** The travelogue encoder, and one small head for each stage. */
export class TripNetwork {
  private constructor(
    private readonly encoder: InferenceSession,
    private readonly heads: Map<Task, InferenceSession>,
  ) {}

  static async load(folder: string, device?: Device): Promise<TripNetwork> {
    const open = (name: string): Promise<InferenceSession> =>
      openSession(path.join(folder, `trip-${name}.onnx`), device);
    const heads = new Map<Task, InferenceSession>();
    for (const task of TASKS) heads.set(task, await open(task));
    return new TripNetwork(await open('encoder'), heads);
  }

  async read(words: Word[]): Promise<TripReading> {
    const reading: TripReading = { tags: [], openings: [], closings: [] };
    for (const window of cutWindows(words)) {
      const output = await run<Record<keyof TripReading, Tensor>>(
        this.encoder,
        encoderTensors(encoderInput([], words, window)),
      );
      for (let word = window.own; word < window.to; word++) {
        for (const name of ['tags', 'openings', 'closings'] as const)
          reading[name].push(rowOf(output[name], word + slotShift([], window)));
      }
    }
    return reading;
  }

  /** Answers questions about these mentions of a text that was read. */
  asker({ openings, closings }: TripReading, mentions: WordRange[]): Ask {
    const vectors = mentions.map(({ first, last }) => mean([openings[first]!, closings[last]!]));
    const pooled = new WeakMap<number[], Float32Array[]>();
    const entityVectors = (groups: number[]): Float32Array[] => {
      if (!pooled.has(groups)) {
        const members: Float32Array[][] = [];
        groups.forEach((group, mention) => (members[group] ??= []).push(vectors[mention]!));
        const means = members.map(mean);
        pooled.set(
          groups,
          groups.map((group) => means[group]!),
        );
      }
      return pooled.get(groups)!;
    };
    return async (task, questions, groups) => {
      const answers: number[][][] = [];
      for (let from = 0; from < questions.length; from += QUESTIONS_AT_ONCE) {
        answers.push(
          ...(await this.answer(task, questions.slice(from, from + QUESTIONS_AT_ONCE), [
            vectors,
            entityVectors(groups),
          ])),
        );
      }
      return answers;
    };
  }

  private async answer(task: Task, questions: Candidate[][], tables: Float32Array[][]): Promise<number[][][]> {
    const size = Math.max(...questions.map((candidates) => candidates.length));
    const padded = (width: number, fill: (row: Float32Array, candidate: Candidate) => void): Tensor => {
      const tensor = new Tensor('float32', new Float32Array(questions.length * size * width), [
        questions.length,
        size,
        width,
      ]);
      questions.forEach((candidates, at) =>
        candidates.forEach((candidate, choice) => fill(rowOf(tensor, at * size + choice), candidate)),
      );
      return tensor;
    };
    const width = tables[0]![0]!.length;
    const { scores } = await run<{ scores: Tensor }>(this.heads.get(task)!, {
      vectors: padded(4 * width, (row, { mentions }) =>
        tables
          .flatMap((table) => mentions.map((mention) => table[mention]!))
          .forEach((vector, at) => row.set(vector, at * width)),
      ),
      features: padded(questions[0]![0]!.features.length, (row, { features }) => row.set(features.map(Number))),
      present: padded(1, (row) => row.fill(1)),
    });
    return questions.map((candidates, at) => candidates.map((_, choice) => [...rowOf(scores, at * size + choice)]));
  }
}
