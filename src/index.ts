export { extract } from './library/extract';
export { ingest, type IngestReport } from './library/ingest';
export { serve } from './library/serve';
export { LifepathsError, type ErrorCode } from './domain/errors';

export type { ExtractOptions, Inputs, ReadOptions, TextRecord } from './library/types';
export type { Service, ServiceOptions } from './server/settings';
export type { ExtractedDocument, Failure, Kind } from './domain/document';
export type { Extraction, Interaction, LifeEvent, PersonSpan, PlaceSpan, Span, TimeSpan } from './domain/facts';
export type { ActivityType, Category, Role, Stance } from './domain/taxonomy';
export type { Trip, TripMention, Visit } from './domain/trip';
