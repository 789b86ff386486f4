const HONORIFICS = new Set(
  'mr mrs ms miss dr sir dame lord lady rev reverend prof professor hon the st general gen colonel col captain capt major lieutenant admiral president king queen prince princess emperor empress pope bishop archbishop cardinal father madame mme'.split(
    ' ',
  ),
);
export const GENERATION = /^(?:jr|sr|junior|senior|elder|younger|ii|iii|iv|vi{1,3}|ix|xi{1,3}|xi?v|xvi{1,3})$/;
const PLAIN_LETTERS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i' };

/** Lower-case words without accents or punctuation. */
export function foldedWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\u00AD]/gu, '')
    .replace(/[łøđßæœı]/g, (letter) => PLAIN_LETTERS[letter]!);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The form under which two spellings of a name compare equal. */
export function fold(text: string): string {
  return foldedWords(text).join(' ');
}

/** "John Smith (painter)" without the part that only tells namesakes apart. */
export function withoutQualifier(title: string): string {
  return title.replace(/ ?\([^()]*\)$/, '') || title;
}

export interface PersonName {
  words: string[];
  /** Jr, Sr or a regnal number: what tells relatives of one name apart. */
  generation: string | undefined;
}

export function parseName(text: string): PersonName {
  const all = foldedWords(withoutQualifier(text).replace(/['’]s$/, ''));
  const titled = all.filter((word, index) => index === 0 || !GENERATION.test(word));
  const words = titled.slice(titled.findIndex((word) => !HONORIFICS.has(word)));
  return { words, generation: all.slice(1).find((word) => GENERATION.test(word)) };
}

/** Whether `short` could be written for someone whose fuller name is `full`. */
export function abbreviates(short: PersonName, full: PersonName): boolean {
  if (short.generation && short.generation !== full.generation) return false;
  let position = 0;
  return short.words.every((word) => {
    const matches = (other: string): boolean => other === word || (word.length === 1 && other.startsWith(word));
    position = full.words.findIndex((other, index) => index >= position && matches(other)) + 1;
    return position > 0;
  });
}
