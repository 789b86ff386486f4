import { documentOf } from '../../support/graph';

const TEXT = `We landed in Japan in April 2019 and took the train to Kyoto. The first morning went to Kinkaku-ji, and the afternoon to Ginkaku-ji, from where we could see Mount Hiei. At some point we also strolled through Gion.

Then we went on to Nara, which reminded us of Florence, and at last to Osaka. All the way we kept crossing the Yodo River. Next time it will be Sapporo.`;

/** Name, what contains it today, status, and for a visit the index of its parent. */
const PLACES = [
  ['Japan', '', 'visit', null],
  ['Kyoto', 'Japan', 'visit', 0],
  ['Kinkaku-ji', 'Kyoto', 'visit', 1],
  ['Ginkaku-ji', 'Kyoto', 'visit', 1],
  ['Gion', 'Kyoto', 'visit', 1],
  ['Nara', 'Japan', 'visit', 0],
  ['Osaka', 'Japan', 'visit', 0],
  ['Yodo River', '', 'visit', 0],
  ['Mount Hiei', 'Kyoto', 'see'],
  ['Florence', 'Italy', 'visit_past'],
  ['Sapporo', 'Japan', 'visit_future'],
] as const;

/** A travelogue with chosen visits, so that the test of its view does not depend on the model. */
export function springInKansai() {
  const lines = PLACES.map(([name, container]) => `Ada Marr||${container ? `${name}, ${container}` : name}|movement`);
  const { extraction, ...document } = documentOf('Spring in Kansai', lines, {
    id: 'https://example.org/100%25/spring?x=1',
  });
  const span = (text) => ({ text, start: TEXT.indexOf(text), end: TEXT.indexOf(text) + text.length });
  const trip = {
    traveller: 'Tess Walker',
    mentions: PLACES.map(([entity, , status]) => ({ ...span(entity), entity, status })).sort(
      (a, b) => a.start - b.start,
    ),
    visits: PLACES.filter(([, , status]) => status === 'visit').map(([entity, , , parent]) => ({
      entity,
      parent,
      unknownTime: entity === 'Gion',
      time: entity === 'Japan' ? { ...span('April 2019'), value: '2019-04' } : null,
    })),
    overlaps: [['Osaka', 'Yodo River']],
    places: extraction.events.map(({ place }) => ({ ...place, entity: place.text })),
  };
  return {
    ...document,
    text: TEXT,
    kind: 'travelogue',
    extraction: { subject: null, events: [], interactions: [], trip },
  };
}
