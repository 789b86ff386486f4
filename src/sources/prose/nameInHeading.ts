const BEFORE_NAME =
  /^(?:(?:the|a) )?(?:(?:short |brief )?(?:life|biography|story|memoir|obituary)(?: and \w+)?(?: of|:)|about) /i;
const PARTICLE = /^(?:of|the|de[lnr]?|d[aiu]|d['’].*|l[ae]|v[ao]n|zu|ter|y|ibn|bin|al-.*|ap|mac)$/;
const SECTION_WORD =
  /^(?:life|years|biography|chapter|part|introduction|preface|obituary|notes|childhood|career|family|history|overview)$/i;
const LONGEST_HEADING = 300;

/** The person whom a heading such as "The Life of Ada Marr (1870–1950)" names. "Early life" names nobody. */
export function nameInHeading(heading: string): string | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const name = heading.replace(BEFORE_NAME, '').replace(/ ?\([^()]*\d{3}[^()]*\)$|(?::| [–—]) .*$/, '');
  const isNameWord = (word: string): boolean =>
    (/^[("“']?[\p{Lu}\p{Lo}]/u.test(word) || PARTICLE.test(word)) && !SECTION_WORD.test(word);
  return name
    .replace(/ \(.*\)$/, '')
    .split(' ')
    .every(isNameWord)
    ? name
    : undefined;
}
