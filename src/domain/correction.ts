import type { Naming } from './cast';
import type { Coordinates } from './distance';
import type { Interaction, LifeEvent, Place } from './facts';
import type { Tie } from './personGroups';
import type { ActivityType, Role, Stance } from './taxonomy';

export const CORRECTION_KINDS = [
  'reject_fact',
  'edit_fact',
  'add_fact',
  'merge_people',
  'split_person',
  'fix_place',
] as const;

export type AnyFact = (LifeEvent | Interaction) & {
  /** The correction that last changed it. */
  correctionId?: string;
  /** A table's own coordinates inside the town. */
  point?: Coordinates;
  /** A table has no stance column, so `stance` yields to any other telling's. */
  isStanceUnknown?: boolean;
};

export type LocatedPlace = Place & { within: Place[] };

/** A fact as its document told it when it was corrected, by which it is recognised in later versions. */
export interface Anchor {
  documentId: string;
  fact: AnyFact;
}

/** A name in a document, and the key that it keeps even if a later model reads it as longer or shorter. */
export interface Pin {
  documentId: string;
  name: string;
  link?: string;
  key: string;
}

/** What is absent stays as it was, and null removes. */
export interface FactEdit {
  activity?: ActivityType;
  role?: Role | null;
  stance?: Stance;
  edtf?: string | null;
  place?: LocatedPlace;
}

export type Change = { ties?: Tie[] } & (
  | { kind: 'reject_fact'; anchors: Anchor[] }
  /** `people` holds, in the order of the anchor's own, who stands in place of each. */
  | { kind: 'edit_fact'; anchors: (Anchor & { people: (Naming | null)[] })[]; edit: FactEdit }
  /** `isCited` if its document is only a citation, made for it. */
  | { kind: 'add_fact'; anchors: Anchor[]; isCited: boolean }
  | { kind: 'merge_people' | 'split_person'; pins: Pin[] }
  /** `written` are the names that stood for the place in the one document. */
  | { kind: 'fix_place'; placeId: string; documentId?: string; written: string[]; place: LocatedPlace }
);

/** Corrections apply in the order of `sequence`. */
export type Correction = Change & { id: string; sequence: number };

export interface StoredCorrection {
  id: string;
  sequence: number;
  change: string;
}

export function parseCorrection({ id, sequence, change }: StoredCorrection): Correction {
  return { ...(JSON.parse(change) as Change), id, sequence };
}

export function documentTarget(documentId: string): string {
  return `document:${documentId}`;
}

/** The documents that a correction names itself. */
export function documentsOf(change: Change): string[] {
  if (change.kind === 'fix_place') return change.documentId === undefined ? [] : [change.documentId];
  return ('pins' in change ? change.pins : change.anchors).map(({ documentId }) => documentId);
}

/** The documents, person keys and places under which a correction is looked up. */
export function targetsOf(change: Change): string[] {
  const everywhere = change.kind === 'fix_place' && change.documentId === undefined ? [change.placeId] : [];
  const split = change.kind === 'split_person' ? change.pins.map(({ key }) => key) : [];
  return [...documentsOf(change).map(documentTarget), ...(change.ties ?? []).flat(), ...everywhere, ...split];
}

/** The ties that hold. A split cancels the earlier ones of the keys that it sets apart. */
export function tiesOf(corrections: Correction[]): Tie[] {
  const splitAt = new Map(
    corrections
      .toSorted((a, b) => a.sequence - b.sequence)
      .flatMap((split) => (split.kind === 'split_person' ? split.pins.map(({ key }) => [key, split.sequence]) : [])),
  );
  return corrections.flatMap(({ ties = [], sequence }) =>
    ties.filter((tie) => tie.every((key) => (splitAt.get(key) ?? 0) <= sequence)),
  );
}
