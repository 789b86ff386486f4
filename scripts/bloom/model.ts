/** The graph as Bloom is to show it. Each property has Bloom's name for its type. */
export type Properties = Record<string, 'string' | 'bigint' | 'number' | 'boolean' | 'Date' | 'Point'>;

interface Category {
  color: string;
  size: number;
  properties: Properties;
  /** Too long for the inspector. */
  hidden?: string[];
}

const NAMED: Properties = { name: 'string', id: 'string' };
const LINKED: Properties = { ...NAMED, wikidataId: 'string', wikipediaTitle: 'string' };
const LIFE: Properties = { born: 'string', died: 'string', birthYear: 'bigint', deathYear: 'bigint' };
const YEARS: Properties = { startYear: 'bigint', endYear: 'bigint' };
const SITUATED: Properties = { ...NAMED, ...YEARS, timeInferred: 'boolean', point: 'Point', pointPrecision: 'string' };

export const CATEGORIES: Record<string, Category> = {
  Person: { color: '#F79767', size: 2, properties: { ...LINKED, ...LIFE } },
  Activity: {
    color: '#57C7E3',
    size: 1,
    properties: { ...SITUATED, type: 'string', category: 'string', role: 'string', confidence: 'number' },
  },
  Interaction: { color: '#C990C0', size: 1, properties: { ...SITUATED, stance: 'string', confidence: 'number' } },
  Place: {
    color: '#8DCC93',
    size: 1,
    properties: { ...LINKED, kind: 'string', country: 'string', point: 'Point', geonamesId: 'bigint' },
  },
  Time: {
    color: '#D9C8AE',
    size: 0.5,
    properties: { ...NAMED, edtf: 'string', earliest: 'Date', latest: 'Date', precision: 'string' },
  },
  Visit: { color: '#FFC454', size: 1, properties: { ...SITUATED, sequence: 'bigint', unknownTime: 'boolean' } },
  Document: {
    color: '#D9D9D9',
    size: 1,
    properties: { ...NAMED, source: 'string', text: 'string', extraction: 'string' },
    hidden: ['text', 'extraction'],
  },
  WikidataItem: {
    color: '#4C8EDA',
    size: 1,
    properties: { ...LINKED, ...LIFE, point: 'Point', geonamesId: 'bigint' },
  },
};

interface Relationship {
  /** Each is "Source Target". */
  joins: string[];
  properties?: Properties;
  caption?: string;
}

export const RELATIONSHIPS: Record<string, Relationship> = {
  DID: { joins: ['Person Activity'] },
  TOOK_PART: { joins: ['Person Interaction'] },
  INTERACTED: {
    joins: ['Person Person'],
    properties: { stance: 'string', startYear: 'bigint', confidence: 'number' },
    caption: 'startYear',
  },
  AT: { joins: ['Activity Place', 'Interaction Place', 'Visit Place'] },
  DURING: { joins: ['Activity Time', 'Interaction Time', 'Visit Time'] },
  STATED_IN: {
    joins: ['Activity Document', 'Interaction Document'],
    properties: { sentence: 'string', confidence: 'number' },
  },
  TRANSITION: {
    joins: ['Activity Activity', 'Visit Visit'],
    properties: { order: 'string', gapYears: 'bigint', km: 'number' },
  },
  CONTAINS: { joins: ['Place Place', 'Visit Visit'] },
  OVERLAPS: { joins: ['Visit Visit'] },
  ABOUT: { joins: ['Document Person'] },
  TELLS: { joins: ['Document Visit'] },
  MENTIONS: { joins: ['Document Place'], properties: { status: 'string' }, caption: 'status' },
  SAME_AS: { joins: ['Person WikidataItem', 'Place WikidataItem'] },
  CLAIM: {
    joins: ['WikidataItem WikidataItem'],
    properties: { name: 'string', property: 'string', rank: 'string', start: 'Date', end: 'Date', ...YEARS },
    caption: 'name',
  },
};

/** The label whose names Bloom offers for a search phrase's parameter. */
export const SUGGESTIONS: Record<string, string | undefined> = {
  $name: 'Person',
  $other: 'Person',
  $place: 'Place',
  $trip: 'Document',
};
