import { library, lifepaths } from '../command';
import { range } from '../inputs/random';
import { travelogue } from '../inputs/texts';
import { measure, secondsOf, timeEach } from '../report';
import { withService } from '../service';
import { sized } from '../settings';
import { scratchFile, stopDatabase, useEmptyDatabase } from '../workspace';

const POST = 12;
const BOOKS = [500, 1000, 2000];
const QUERIES = {
  visitingOrderGraph: '{ visits { name parentId nextId place { latitude longitude } } }',
  mentionedPlaces: '{ status place { name } mentions { start } }',
};

/** Time is linear if `msPerPlace`, which leaves out the post's time as start-up, stays level. */
async function timeCommand(command: string, sizes: number[]): Promise<void> {
  let startUp: number | undefined;
  for (const places of sizes)
    await measure(`${command} a travelogue of ${places} places`, async () => {
      const line = JSON.stringify({ id: `trip ${places}`, kind: 'travelogue', text: travelogue(places) });
      const timing = await lifepaths([command, await scratchFile('trip.jsonl', [line])]);
      if (places === POST) startUp = timing.seconds;
      const msPerPlace = places > POST && startUp ? (1000 * (timing.seconds - startUp)) / (places - POST) : undefined;
      return { ...timing, msPerPlace };
    });
}

export async function travelogues(): Promise<void> {
  const sizes = [POST, ...BOOKS.map(sized)];
  await stopDatabase();
  await timeCommand('extract', sizes);
  for (const places of sizes.slice(0, 2))
    await measure(`library extract a travelogue of ${places} places`, async () => {
      const trips = (await library()).extract({ id: 'trip', kind: 'travelogue', text: travelogue(places) });
      let visits = 0;
      const seconds = await secondsOf(async () => {
        for await (const { extraction } of trips) visits += extraction.trip!.visits.length;
      });
      return { visits, seconds };
    });
  await useEmptyDatabase();
  await timeCommand('ingest', sizes);
  await withService(async (ask) => {
    for (const [name, fields] of Object.entries(QUERIES))
      for (const places of [POST, sizes.at(-1)!])
        await measure(`GraphQL ${name} of ${places} places`, () =>
          timeEach(range(2 + sized(20)), () => ask(`{ ${name}(documentId: "trip ${places}") ${fields} }`), 2),
        );
  });
}
