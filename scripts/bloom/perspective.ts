/** Bloom publishes no schema for perspectives. This is the layout that Bloom 2.7.0 exports. */
import { readdirSync } from 'node:fs';
import { cypher } from '../../src/graph/cypherFiles';
import { packagePath } from '../../src/packagePath';
import { CATEGORIES, RELATIONSHIPS, SUGGESTIONS, type Properties } from './model';

// Fixed, so that the file changes only when its content does.
const MADE = Date.UTC(2025, 0, 1);
const STAMPS = { createdAt: MADE, lastEditedAt: MADE };
const GREY = '#848484';

/** The first line of each file is a comment that holds its name in Bloom. */
function savedQueries(folder: string): { name: string; cypher: string }[] {
  return readdirSync(packagePath('cypher/bloom', folder))
    .sort()
    .map((file) => {
      const [title, ...lines] = cypher(`bloom/${folder}/${file.replace('.cypher', '')}`)
        .trim()
        .split('\n');
      return { name: title!.replace('// ', ''), cypher: lines.join('\n') };
    });
}

function propertyKeys(type: string, properties: Properties = {}): object[] {
  return Object.entries(properties).map(([propertyKey, dataType]) => ({ propertyKey, type, dataType }));
}

function parameter(name: string): object {
  const label = SUGGESTIONS[name];
  return {
    name,
    dataType: label ? 'String' : 'Integer',
    collapsed: false,
    suggestionLabel: label ?? null,
    suggestionProp: label ? 'name' : null,
    suggestionBoolean: false,
    cypher: null,
  };
}

export function perspective(): object {
  const categories = Object.entries(CATEGORIES);
  const relationships = Object.entries(RELATIONSHIPS);
  return {
    name: 'lifepaths',
    id: '6c696665-7061-4468-8000-000000000000',
    version: '2.7.0',
    ...STAMPS,
    categories: categories.map(([label, { color, size, properties, hidden = [] }], index) => ({
      id: index + 1,
      name: label,
      labels: [label],
      properties: Object.entries(properties).map(([name, dataType]) => ({
        name,
        exclude: hidden.includes(name),
        dataType,
      })),
      ...STAMPS,
      color,
      size,
      icon: 'no-icon',
      captionKeys: ['name'],
      styleRules: [],
    })),
    labels: Object.fromEntries(categories.map(([label, { properties }]) => [label, propertyKeys(label, properties)])),
    relationshipTypes: relationships.map(([type, { properties, caption = '0_REL_TYPE_CAPTION_KEY' }]) => ({
      id: type,
      name: type,
      properties: propertyKeys(type, properties),
      color: GREY,
      size: 1,
      captionKeys: [caption],
    })),
    palette: { colors: [...categories.map(([, { color }]) => color), GREY], currentIndex: categories.length },
    templates: savedQueries('phrases').map((query, index) => ({
      ...query,
      id: `tmpl:${MADE + index}`,
      createdAt: MADE,
      text: query.name,
      isUpdateQuery: null,
      params: query.name.match(/\$\w+/g)!.map(parameter),
      hasCypherErrors: false,
    })),
    sceneActions: savedQueries('actions').map((query, index) => ({
      ...query,
      id: `6c696665-7061-4468-8000-${String(index + 1).padStart(12, '0')}`,
      createdAt: MADE,
      isUpdateQuery: null,
      categories: null,
      relationshipTypes: null,
      hasCypherErrors: false,
    })),
    hiddenRelationshipTypes: [],
    hiddenCategories: [],
    // That hides lifepaths' own bookkeeping.
    hideUncategorisedData: true,
    isAuto: false,
    parentPerspectiveId: false,
    metadata: {
      pathSegments: relationships.flatMap(([relationshipType, { joins }]) =>
        joins.map((join) => ({ source: join.split(' ')[0], relationshipType, target: join.split(' ')[1] })),
      ),
      indexes: categories.map(([label]) => ({
        label,
        type: 'native',
        propertyKeys: [{ key: 'id', metadataProp: false }],
      })),
      stats: { labels: {}, relationshipTypes: {} },
    },
  };
}
