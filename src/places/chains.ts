import type { Span } from '../domain/facts';
import { singleSpaced } from '../domain/text';
import type { Candidates } from './candidates';

/** A span's name without the marks of line breaking. */
export function nameOf({ text }: Pick<Span, 'text'>): string {
  return singleSpaced(text.replace(/\u00AD|-\r?\n(?=\p{Ll})/gu, ''));
}

/** Titles whose qualifier tells a kind of place, and no container. */
const TITLES: Record<string, string[]> = {
  'Georgia (U.S. state)': ['Georgia', 'United States'],
  'Georgia (country)': ['Republic of Georgia'],
  'New York (state)': ['New York State'],
  'Washington (state)': ['Washington State'],
  'Victoria (state)': ['State of Victoria'],
  'Victoria (Australia)': ['State of Victoria'],
};

const KIND_OF_PLACE = /^(?:city|town|village|municipality|commune|state|province|region|island|country|county)$/;

/** "Lys (department)" says that it is not the town of that name. */
export function namesOtherThing(title: string): boolean {
  const qualifier = / \((\p{Ll}[^()]*)\)$/u.exec(title)?.[1];
  return qualifier !== undefined && !KIND_OF_PLACE.test(qualifier);
}

/** "Perth, Scotland" as a name and its container. "Halle (Saale)" is a whole name. */
export function chainOfTitle(title: string, candidates: Candidates): string[] {
  if (Object.hasOwn(TITLES, title)) return TITLES[title]!;
  if (candidates.of(title).some(({ isObscure }) => !isObscure)) return [title];
  const [name = title, ...qualifiers] = title.split(/, | \(|\)$/).filter(Boolean);
  return [name, ...qualifiers.filter((qualifier) => /^\p{Lu}/u.test(qualifier))];
}
