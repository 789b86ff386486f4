import { readItem } from '../../src/wikidata/item';
import { storeItems } from '../../src/wikidata/storeItems';
import { travelogueOf } from './graph';
import { entity, pageOf } from './wikidata';

function life(name, born, died, facts) {
  const told = facts.map((fact) => `${name}${fact.startsWith('+') ? '' : '|'}${fact}`);
  return pageOf(name, told, { born, died });
}

/** Three made-up lives with their Wikidata items, and a trip: enough for each recipe and Bloom query to find something. */
export async function storeAnalystGraph(db) {
  const trip = travelogueOf('A week in Kansai', 'Dora Finch', '1930', ['Kyoto', 'Nijo Castle', 'Osaka']);
  trip.extraction.trip.visits[1].parent = 0;
  await db.clear();
  await db.store(
    life('Ada Marr', '1870', '1950', [
      '1870|Leeds, England|birth',
      '1890/1894|Lyon, France|education',
      '1912/1914|Marr Institute, Vienna, Austria|career',
      '1950|Porto, Portugal|death',
      '+Ben Lund|1900|Paris, France|cooperative',
      '+Ben Lund|1910|Paris, France|adversarial',
    ]),
    life('Ben Lund', '1865', '1913', [
      '1865|Oslo, Norway|birth',
      '1885|Lyon, France|education|0.6',
      '1913|Vienna, Austria|death',
      '+Cora Vane|1905|Rome, Italy|neutral',
    ]),
    life('Cora Vane', '1875', '1960', ['1875|Scotland|birth', '1893|Lyon, France|education']),
    trip,
  );
  await db.run("MATCH (:Person {name: 'Ben Lund'})-[:DID]->(death {type: 'death'}) SET death.role = 'burial'");
  const person = (id, title, fields) => entity(id, title, { title, ...fields });
  const entities = [
    person('Q101', 'Ada Marr', {
      born: '1870',
      P19: 'Q111',
      P21: 'Q121',
      P27: 'Q122',
      P106: 'Q123',
      P102: ['Q131|1890|1904', 'Q132|1913', 'Q131|||deprecated'],
    }),
    person('Q102', 'Ben Lund', { born: '1866', P19: 'Q112', P106: 'Q123|||deprecated', P102: 'Q133' }),
    person('Q103', 'Cora Vane', { born: '1875', P19: 'Q113', P106: 'Q123', P102: 'Q133' }),
    entity('Q111', 'Leeds', { geonames: [2644688], point: [53.8, -1.55] }),
    entity('Q112', 'Bergen', { point: [60.39, 5.32] }),
    entity('Q113', 'A croft'),
    ...Object.entries({
      Q121: 'female',
      Q122: 'Erewhon',
      Q123: 'painter',
      Q131: 'Whigs',
      Q132: 'Radicals',
      Q133: 'Tories',
    }).map(([id, name]) => entity(id, name)),
  ];
  await storeItems(db.graph, entities.map(readItem));
}
