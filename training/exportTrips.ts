/** Turns the labelled travelogues into the trainer's examples, with the same code that reads them at run time. */
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { LabelledTravelogue } from '../src/evaluation/labels';
import { Network } from '../src/extraction/network';
import { Gazetteer } from '../src/places/gazetteer';
import { readJsonLines, splitHeldOut } from './examples/labelled';
import { tripExample } from './examples/tripExample';
import { writtenTrips } from './examples/writtenTrips';

async function main(data: string, model: string, folder: string): Promise<void> {
  const gazetteer = new Gazetteer(null);

  const biographer = await Network.load(model);
  const real = readJsonLines<LabelledTravelogue>(path.join(data, 'travelogues/train.jsonl'));
  // Scores on written text say little about real text, so the documents held out are real.
  const { trained, heldOut } = splitHeldOut(real, 5);
  mkdirSync(folder, { recursive: true });
  for (const [name, trips] of Object.entries({ real: trained, 'held-out': heldOut, written: writtenTrips() })) {
    const lines = [];
    for (const trip of trips)
      lines.push(
        `${JSON.stringify({ ...(await tripExample(trip, gazetteer, biographer)), written: name === 'written' })}\n`,
      );
    writeFileSync(path.join(folder, `${name}.examples.jsonl`), lines.join(''));
    console.log(`${name}: ${lines.length} examples`);
  }
  writeFileSync(
    path.join(folder, 'held-out.travelogues.jsonl'),
    heldOut.map((trip) => `${JSON.stringify(trip)}\n`).join(''),
  );
}

void main(process.argv[2]!, process.argv[3]!, process.argv[4]!);
