import { z } from 'zod';

const { strictObject: object, array, string, number, boolean } = z;
const colour = string().regex(/^#[\da-f]{6}$/i);
const stamps = { createdAt: number(), lastEditedAt: number() };
const propertyKeys = array(object({ propertyKey: string(), type: string(), dataType: string() }));
const property = { name: string(), exclude: boolean(), dataType: string() };
const style = {
  color: colour,
  size: number(),
  captionKeys: array(string()),
  styleRules: array(z.object({})).optional(),
};
const savedQuery = {
  name: string(),
  id: string(),
  createdAt: number(),
  cypher: string(),
  isUpdateQuery: boolean().nullable(),
  hasCypherErrors: boolean(),
};
const parameter = object({
  name: string().startsWith('$'),
  dataType: z.enum(['String', 'Integer']),
  collapsed: boolean(),
  suggestionLabel: string().nullable(),
  suggestionProp: string().nullable(),
  suggestionBoolean: boolean(),
  cypher: z.null(),
});
const index = object({
  label: string().nullable(),
  type: z.literal('native'),
  isMetadataPropIndex: boolean().optional(),
  propertyKeys: array(object({ key: string(), metadataProp: boolean() })),
});

/** Every key and type in two perspectives that Bloom 2.7.0 exported. Nothing else is allowed. */
export const bloomExport = object({
  name: string(),
  id: z.uuid(),
  version: z.literal('2.7.0'),
  ...stamps,
  categories: array(
    object({
      id: number(),
      name: string(),
      labels: array(string()),
      properties: array(object({ ...property, property: object(property).optional() })),
      icon: string(),
      ...stamps,
      ...style,
    }),
  ),
  labels: z.record(string(), propertyKeys),
  relationshipTypes: array(object({ id: string(), name: string(), properties: propertyKeys, ...style })),
  palette: object({ colors: array(colour), currentIndex: number() }),
  templates: array(object({ ...savedQuery, text: string(), params: array(parameter) })),
  sceneActions: array(object({ ...savedQuery, categories: z.null(), relationshipTypes: z.null() })).optional(),
  hiddenRelationshipTypes: array(string()),
  hiddenCategories: array(number()),
  hideUncategorisedData: boolean(),
  isAuto: boolean(),
  parentPerspectiveId: z.literal(false),
  metadata: object({
    pathSegments: array(object({ source: string(), relationshipType: string(), target: string() })),
    indexes: array(index),
    stats: object({ labels: z.record(string(), number()), relationshipTypes: z.record(string(), number()) }),
  }),
});
