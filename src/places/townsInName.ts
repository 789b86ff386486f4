import { WEIGHTS } from './weights';

const MAX_NAME_WORDS = 12;
const MAX_TOWN_WORDS = 3;

/** Words of institutions' names that some small town happens to bear. */
const COMMON_WORD =
  /^(?:university|college|school|academy|institute|hall|house|park|city|town|county|state|union|united|royal|national|central|imperial|federal|general|grand|high|new|old|saint|st|san|church|chapel|temple|trinity|mission|court|castle|palace|center|centre|parliament|congress|senate|council|white|bridge|tour|superior|reserve|globe|broadway|normal|commerce|industry|enterprise|liberty|independence|republic|progress|police|battle|siege|opera|art|arts|law|rangers|rovers|real|inter|sporting|athletic|star|lake|river|valley|bay|hill|island|mount|fort|port|bank|open|cup|games|summer|winter|north|south|east|west|eastern|western|northern|southern|king|queen|prince|duke|hope|unity|concord|victory|man|assembly|legislative|legislature|representatives|deputies|commons|chamber|supreme|constitutional|constituent|cabinet|ministry|government|library|gallery|cathedral|conservatory|sciences?|music|fine|justice|capital|village|nacional|oriental|peninsula|grove|wanderers|dynamo|empire|landing|islands|free|international|airport|street|road|avenue|square|piazza|plaza|springs|falls|gardens?|point|beach|cove|divide|station|market|museum|stadium|theatre|hospital|abbey|tower|field|forest|rock|creek|plains?|ocean|little|great|the|of|and|la|le|de|du)$/i;

export function isProperName(name: string): boolean {
  return /\p{Lu}/u.test(name);
}

/** Streets and gates are named for where they lead, and every town has the same ones. */
export function isStreet(name: string): boolean {
  return / (?:Street|Road|Avenue|Lane|Boulevard|Gate)$/i.test(name);
}

export function isCommonName(name: string): boolean {
  return name.split(' ').every((word) => COMMON_WORD.test(word.replace(/\.$/, '')));
}

/**
 * The parts of an institution's name that may name its town, likeliest first. "University of Leeds"
 * leaves little doubt; "Lincoln School" may be named for a person.
 */
export function townsInName(name: string): { town: string; doubt: number }[] {
  const words = name.split(/[\s,()/]+/).filter(Boolean);
  if (words.length < 2 || words.length > MAX_NAME_WORDS || isStreet(name)) return [];
  const parts: { town: string; doubt: number }[] = [];
  for (let length = Math.min(MAX_TOWN_WORDS, words.length - 1); length > 0; length--) {
    for (let start = words.length - length; start >= 0; start--) {
      const part = words.slice(start, start + length);
      if (!/^\p{Lu}.*\p{Ll}/u.test(part[0]!) || isCommonName(part.join(' '))) continue;
      // Within a name, America is as often the continent.
      if (part[0] === 'America') continue;
      // New France is not in France, nor Lake Ontario in Ontario alone.
      if (/^(?:New|Lake|River)$/.test(words[start - 1] ?? '')) continue;
      const endsName = start + length === words.length;
      const isIntroduced = endsName && /^(?:of|at|in|de|di)$/.test(words[start - 1] ?? '');
      parts.push({
        town: part.join(' '),
        doubt: isIntroduced ? 0 : start === 0 || endsName ? WEIGHTS.atEndOfName : WEIGHTS.inMiddleOfName,
      });
    }
  }
  return parts.sort((a, b) => Number(a.doubt > 0) - Number(b.doubt > 0));
}
