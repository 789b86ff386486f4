import { stringify } from 'csv-stringify/sync';
import { biography } from '../graph/biography';
import { birthYearOf, famous, GENERATIONS, nameOf } from '../graph/population';
import { pick, seeded } from './random';

const OCCUPATIONS = ['politician', 'writer', 'painter', 'physicist', 'footballer', 'actor', 'lawyer'];
const PARTIES = ['Blue', 'Red'];

export function* factsTable(people: number): Generator<string> {
  yield 'person,wikipedia,person2,wikipedia2,time,place,country,activity,stance';
  for (let person = 0; person < people; person++) {
    const { events, interactions } = biography(person, people).extraction;
    for (const fact of [...events, ...interactions]) {
      const [one, other] = 'people' in fact ? fact.people : [fact.person];
      const kind = 'people' in fact ? ['', fact.stance] : [fact.activity, ''];
      const names = [one.name, one.name, other?.name, other?.name];
      yield stringify([[...names, fact.time?.value, fact.place.name, fact.place.country, ...kind]]).trimEnd();
    }
  }
}

/** A party and an occupation for the best-known tenth of the people. */
export function* groupsTable(people: number): Generator<string> {
  const random = seeded('groups');
  yield 'name,wikipedia,party,occupation';
  for (let index = 0; index < people / 10; index++) {
    const name = nameOf(famous(index % GENERATIONS, Math.floor(index / GENERATIONS), people));
    yield [name, name, pick(random, PARTIES), pick(random, OCCUPATIONS)].join();
  }
}

/** Wikidata's dump format, with an item for each of the first `people` generated people. */
export function* wikidataDump(people: number): Generator<string> {
  const claim = (value: object): object[] => [{ mainsnak: { snaktype: 'value', datavalue: { value } } }];
  yield '[';
  for (let person = 0; person < people; person++) {
    const claims = {
      P31: claim({ id: 'Q5' }),
      P569: claim({ time: `+${birthYearOf(person)}-00-00T00:00:00Z`, precision: 9 }),
      P102: claim({ id: `Q${100 + (person % 20)}` }),
      P106: claim({ id: `Q${200 + (person % 300)}` }),
    };
    const names = { labels: { en: { value: nameOf(person) } }, sitelinks: { enwiki: { title: nameOf(person) } } };
    yield (
      JSON.stringify({ type: 'item', id: `Q${1000 + person}`, ...names, claims }) + (person < people - 1 ? ',' : '')
    );
  }
  yield ']';
}
