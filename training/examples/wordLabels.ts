import type { Span } from '../../src/domain/facts';
import { wordRange } from '../../src/evaluation/wordRange';
import { TAGGED_KINDS, type Mention } from '../../src/extraction/mentions/mention';
import { indexOrAdd } from '../../src/extraction/scene';
import type { Parse } from '../../src/extraction/trajectories/syntaxPaths';
import type { Word } from '../../src/extraction/words';
import { peopleOf } from '../../src/evaluation/labels';
import type { Biography, Teacher } from './labelled';

export const IGNORED = -1;

const TEACHER_KINDS: Record<string, Mention['kind']> = {
  PERSON: 'name',
  DATE: 'time',
  GPE: 'place',
  LOC: 'place',
  FAC: 'place',
  ORG: 'place',
  EVENT: 'place',
};
const NO_NAME = /^(?:he|she|they|his|her|him|them|their|the|both)\b|^\P{Lu}*$/u;

// The encoder's export takes the first two for verbs.
const partsOfSpeech = ['VERB', 'AUX'];
const relations: string[] = [];

/** Keeps each mention that overlaps no earlier one. */
export function withoutOverlaps(mentions: Mention[]): Mention[] {
  const kept: Mention[] = [];
  for (const mention of mentions) {
    const overlaps = kept.some((other) => other.first <= mention.last && mention.first <= other.last);
    if (!overlaps && mention.first >= 0 && mention.first <= mention.last) kept.push({ ...mention });
  }
  return kept;
}

export function labelledMentions({ events, interactions }: Biography, words: Word[]): Mention[] {
  const facts = [...events, ...interactions];
  const isName = (span: Span): boolean => !NO_NAME.test(span.text.replace(/^(?:He|She|They|His|Her|Their|The|Both)\b/, 'he'));
  const as = (kind: Mention['kind']) => (span: Span) => ({ kind, ...wordRange(words, span) });
  return [
    ...facts.map((fact) => fact.place).map(as('place')),
    ...facts.flatMap((fact) => fact.time ?? []).map(as('time')),
    ...facts.flatMap(peopleOf).filter(isName).map(as('name')),
    ...facts.flatMap((fact) => fact.place.containers ?? []).map(as('place')),
  ];
}

/** The teacher's entities, trimmed of the articles and possessives that the labels leave out. */
export function teacherMentions(teacher: Teacher, words: Word[], text: string): Mention[] {
  return teacher.entities.flatMap(([start, end, type]) => {
    const kind = TEACHER_KINDS[type];
    const written = text.slice(start, end);
    const lead = /^(?:the (?!following|same|next|previous)|between |from )*/i.exec(written)![0].length;
    const tail = /(?:['’]s)?$/.exec(written)![0].length;
    return kind ? [{ kind, ...wordRange(words, { start: start + lead, end: end - tail }) }] : [];
  });
}

/** 0 outside a mention, then a beginning and an inside tag for each kind. */
export function tagsOf(mentions: Mention[], words: Word[]): number[] {
  const tags = words.map(() => 0);
  for (const { kind, first, last } of mentions) {
    const beginning = 1 + 2 * TAGGED_KINDS.findIndex((tagged) => tagged === kind);
    tags.fill(beginning + 1, first, last + 1)[first] = beginning;
  }
  return tags;
}

export interface TeacherParse extends Parse {
  partsOfSpeech: number[];
  relations: number[];
}

/** The teacher's parse on our words. Where its token is several of ours, the rest hang on the first. */
export function teacherParse(teacher: Teacher, words: Word[]): TeacherParse {
  const parse: TeacherParse = {
    heads: words.map((_, index) => index),
    verbs: words.map(() => false),
    partsOfSpeech: words.map(() => IGNORED),
    relations: words.map(() => IGNORED),
  };
  for (const sentence of teacher.sentences) {
    const ranges = sentence.map(([start, end]) => wordRange(words, { start, end }));
    sentence.forEach(([, , pos, head, relation], index) => {
      const { first, last } = ranges[index]!;
      if (first < 0 || first > last) return;
      parse.heads.fill(first, first, last + 1)[first] = ranges[head]!.first < 0 ? first : ranges[head]!.first;
      parse.verbs[first] = pos === 'VERB' || (pos === 'AUX' && !relation.startsWith('aux'));
      parse.partsOfSpeech[first] = indexOrAdd(partsOfSpeech, pos === 'AUX' && !parse.verbs[first] ? 'HELPER' : pos);
      parse.relations[first] = indexOrAdd(relations, relation);
    });
  }
  return parse;
}
