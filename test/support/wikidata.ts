import { once } from 'node:events';
import { createServer } from 'node:http';
import { documentOf } from './graph';

export const JULIAN = 'http://www.wikidata.org/entity/Q1985786';

export const snak = (value) => ({ snaktype: 'value', datavalue: { value } });

/** "1867-11-07" or "1867", as Wikidata writes it. */
export function timeOf(date, more = {}) {
  const isYear = /^-?\d+$/.test(date);
  const time = `${date.startsWith('-') ? '' : '+'}${date}${isYear ? '-00-00' : ''}T00:00:00Z`;
  return { time, precision: isYear ? 9 : 11, ...more };
}

/** A claim is "Q5", or "Q5|start|end|rank". */
function pointer(claim) {
  const [id, start, end, rank = 'normal'] = claim.split('|');
  const qualifiers = { ...(start && { P580: [snak(timeOf(start))] }), ...(end && { P582: [snak(timeOf(end))] }) };
  return { mainsnak: snak({ 'entity-type': 'item', id }), rank, qualifiers };
}

/** An entity in Wikidata's JSON. All ids and facts in the tests are made up. */
export function entity(id, name, { title, born, died, point, geonames = [], ...pointers } = {}) {
  const plain = (value) => ({ mainsnak: snak(value), rank: 'normal' });
  const claims = {
    ...Object.fromEntries(Object.entries(pointers).map(([key, list]) => [key, [list].flat().map(pointer)])),
    ...(born && { P569: [plain(timeOf(born))] }),
    ...(died && { P570: [plain(timeOf(died))] }),
    ...(point && { P625: [plain({ latitude: point[0], longitude: point[1] })] }),
    ...(geonames.length && { P1566: geonames.map((number) => plain(String(number))) }),
  };
  const sitelinks = title ? { enwiki: { site: 'enwiki', title } } : [];
  return { type: 'item', id, labels: { en: { language: 'en', value: name } }, claims, sitelinks };
}

export function dumpOf(entities) {
  return `[\n${entities.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`;
}

/** A document whose subject has the Wikipedia page of its title. */
export function pageOf(title, facts, subject = {}) {
  return documentOf(title, facts, { wikipediaTitle: title, ...subject });
}

/** A JSON service on loopback. `answer` gets the query's parameters, and returns a reply or a status. */
export async function mockService(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    const query = Object.fromEntries(new URL(request.url, 'http://127.0.0.1').searchParams);
    requests.push({ query, headers: request.headers });
    const reply = answer(query);
    if (typeof reply === 'number') response.writeHead(reply).end();
    else response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/api`, requests, close: () => server.close() };
}
