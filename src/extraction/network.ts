import path from 'node:path';
import { Tensor, type InferenceSession } from 'onnxruntime-common';
import type { EncoderInput } from './encoder/encoderInput';
import { openSession } from './runtime';
import { personOfRow, type Scene } from './scene';
import type { Device } from './settings';

type Tensors<Name extends string> = Record<Name, Tensor>;

export type EncodedWindow = Tensors<'states' | 'tags' | 'heads' | 'verbs' | 'slotSentences'>;
export type ScoredScene = Tensors<
  'states' | 'slotSentences' | 'rows' | 'paths' | 'actor' | 'when' | 'contains' | 'refers' | 'there'
>;
export type Verdicts = Tensors<'presence' | 'activity' | 'occurrences' | 'interaction' | 'stance'>;

/** Indices within a scene: a person, a time row and a place row. */
export type Triple = [person: number, time: number, place: number];

function integers(values: number[], dims: number[]): Tensor {
  const data = new BigInt64Array(values.length);
  values.forEach((value, index) => (data[index] = BigInt(value)));
  return new Tensor('int64', data, dims);
}

function table(rows: number[][]): Tensor {
  return integers(rows.flat(), [1, rows.length, rows[0]!.length]);
}

function marks(marked: number[][], width: number): Tensor {
  const data = new Float32Array(marked.length * width);
  marked.forEach((columns, row) => columns.forEach((column) => (data[row * width + column] = 1)));
  return new Tensor('float32', data, [1, marked.length, width]);
}

/** One row of a tensor, counting along all but its last dimension. */
export function rowOf(tensor: Tensor, row: number): Float32Array {
  const width = tensor.dims.at(-1)!;
  return (tensor.data as Float32Array).subarray(row * width, (row + 1) * width);
}

export function argMax(values: Float32Array): number {
  return values.indexOf(Math.max(...values));
}

export async function run<Outputs>(session: InferenceSession, tensors: Record<string, Tensor>): Promise<Outputs> {
  return (await session.run(Object.fromEntries(session.inputNames.map((name) => [name, tensors[name]!])))) as Outputs;
}

export function encoderTensors(input: EncoderInput): Tensors<keyof EncoderInput> {
  const list = (values: number[]): Tensor => integers(values, [1, values.length]);
  return {
    pieces: list(input.pieces),
    features: table(input.features),
    slotPieces: list(input.slotPieces),
    slotSentences: list(input.slotSentences),
  };
}

/**
 * The three ONNX graphs. Each call takes one window: int8 scales are set per call, so a batch would
 * make a document's facts depend on its neighbours.
 */
export class Network {
  private constructor(
    private readonly encoder: InferenceSession,
    private readonly pairs: InferenceSession,
    private readonly judge: InferenceSession,
  ) {}

  static async load(folder: string, device?: Device): Promise<Network> {
    const open = (name: string): Promise<InferenceSession> => openSession(path.join(folder, `${name}.onnx`), device);
    return new Network(await open('encoder'), await open('pairs'), await open('judge'));
  }

  async encode(input: EncoderInput): Promise<EncodedWindow> {
    const tensors = encoderTensors(input);
    return { ...(await run<EncodedWindow>(this.encoder, tensors)), slotSentences: tensors.slotSentences };
  }

  async scorePairs({ states, slotSentences }: EncodedWindow, scene: Scene): Promise<ScoredScene> {
    const rowsOfPeople = scene.people.map((person) =>
      scene.rows.flatMap((_, row) => (personOfRow(scene, row) === person ? [row] : [])),
    );
    const tensors = { states, slotSentences, rows: table(scene.rows), paths: marks(scene.paths, states.dims[1]!) };
    return {
      ...tensors,
      ...(await run<ScoredScene>(this.pairs, { ...tensors, members: marks(rowsOfPeople, scene.rows.length) })),
    };
  }

  /** A couple is two indices into `triples`. */
  judgeCandidates(scored: ScoredScene, triples: Triple[], couples: [number, number][]): Promise<Verdicts> {
    const some = couples.length ? couples : [[0, 0]];
    return run(this.judge, { ...scored, triples: table(triples), couples: integers(some.flat(), [some.length, 2]) });
  }
}
