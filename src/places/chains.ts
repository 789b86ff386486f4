import type { Span } from '../domain/facts';
import { singleSpaced } from '../domain/text';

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
  'Washington, D.C.': ['Washington, D.C.'],
  'Victoria (state)': ['State of Victoria'],
  'Victoria (Australia)': ['State of Victoria'],
};

/** "Perth, Scotland" and "Halle (Saale)" as a name and its containers. */
export function chainOfTitle(title: string): string[] {
  if (Object.hasOwn(TITLES, title)) return TITLES[title]!;
  const [name = title, ...qualifiers] = title.split(/, | \(|\)$/).filter(Boolean);
  return [name, ...qualifiers.filter((qualifier) => /^\p{Lu}/u.test(qualifier))];
}
