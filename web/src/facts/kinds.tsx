/** How each kind of fact is named and drawn. Shapes repeat what the colours say. */
import type { ReactNode } from 'react';
import type { ActivityType, Category } from '../api/graphql';
import type { Key } from '../ui/Legend';

export type Kind = Category | 'INTERACTION';

const CIRCLE = 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0';

export const KINDS: Record<Kind, Key & { shape: string }> = {
  LIFE: { name: 'Life', colour: 'var(--blue)', shape: CIRCLE },
  CAREER: { name: 'Career', colour: 'var(--orange)', shape: 'M-4.5-4.5h9v9h-9z' },
  PRO_EVENT: { name: 'Public work', colour: 'var(--green)', shape: 'M0-6L6 0 0 6-6 0z' },
  MOVEMENT: { name: 'Movement', colour: 'var(--sky)', shape: 'M-4.5-5.5L6 0-4.5 5.5z' },
  CONTACT: { name: 'Contact', colour: 'var(--pink)', shape: 'M0-6L6 4.5H-6z' },
  JUSTICE: { name: 'Justice', colour: 'var(--yellow)', shape: 'M-3-5H3L6 0 3 5H-3L-6 0z' },
  ATTACK: { name: 'Attack', colour: 'var(--red)', shape: 'M0-7L2-2 7 0 2 2 0 7-2 2-7 0-2-2z' },
  MILITARY: { name: 'Military', colour: 'var(--indigo)', shape: 'M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2z' },
  OTHER: { name: 'Other', colour: 'var(--grey)', shape: 'M0 6L6-4.5H-6z' },
  INTERACTION: { name: 'Interaction', colour: 'var(--slate)', shape: 'M-6-4.5L0-1 6-4.5V4.5L0 1-6 4.5z' },
};

export const TYPE_NAMES: Record<ActivityType, string> = {
  BIRTH: 'Birth',
  DEATH: 'Death',
  MARRIAGE: 'Marriage',
  DIVORCE: 'Divorce',
  GIVE_BIRTH: 'Birth of a child',
  EDUCATION: 'Education',
  SETTLEMENT: 'Residence',
  INJURY_ILLNESS: 'Injury or illness',
  ACCIDENT: 'Accident',
  PURCHASE_SALE: 'Purchase or sale',
  CAREER: 'Career',
  COMPETITION: 'Competition',
  PERFORMANCE: 'Performance',
  EXHIBITION: 'Exhibition',
  CREATION: 'Creation',
  CAMPAIGN: 'Campaign',
  START_ORG: 'Founding',
  MEET: 'Meeting',
  ASSEMBLY: 'Assembly',
  JUSTICE: 'Justice',
  ATTACK: 'Attack',
  MOVEMENT: 'Movement',
  MILITARY: 'Military',
  OTHER: 'Other activity',
};

/** The kinds that occur, in their fixed order. */
export function kindsAmong(facts: { kind: Kind }[]): Kind[] {
  return (Object.keys(KINDS) as Kind[]).filter((kind) => facts.some((fact) => fact.kind === kind));
}

export function keyOfKind(kind: Kind): Key {
  return { ...KINDS[kind], sign: <path d={KINDS[kind].shape} fill="currentColor" /> };
}

export function KindSign({ kind }: { kind: Kind }): ReactNode {
  return (
    <svg className="sign" width={14} height={14} viewBox="-7 -7 14 14" aria-hidden>
      <path d={KINDS[kind].shape} fill={KINDS[kind].colour} />
    </svg>
  );
}
