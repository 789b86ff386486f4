export const EXPORT_FORMATS = ['csv', 'jsonl', 'geojson', 'gexf', 'rdf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const RECORD_KINDS = ['events', 'interactions', 'visits'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];
