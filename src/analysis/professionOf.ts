import { groupBy, maxBy } from '../domain/collections';
import { digest } from '../domain/ids';
import { fold } from '../domain/names';
import type { Membership } from './grouping';

/** The first pattern that an occupation's label matches decides, so the narrower ones come first. */
const PATTERNS: [profession: string, words: string][] = [
  [
    'Journalism',
    '\\w*journalis[tm]|reporter|columnist|correspondent|critic|news\\w*|pundit|commentator|publicist|blogger|editor in chief|(?:magazine|contributing) editor|^editor',
  ],
  [
    'Education',
    '\\w*teacher|professor|lecturer|educat\\w+|pedagogue|academic|scholar|researcher|\\w*scientist|historian|theorist|rector|librarian|archivist',
  ],
  [
    'Performing Arts & Entertainment',
    '(?:theatre|theater|theatrical|stage|opera|music|musical|artistic) director|(?:record|music|theatrical) producer|stage act(?:or|ress)|(?:recording|performing|circus) artist|(?:piano|guitar|bass|banjo|horn|oboe|lute|harmonica|tuba) player|disc jockey',
  ],
  [
    'Film & Media',
    'film\\w*|television|radio|media|screenwriter|cinematographer|camera operator|animator|presenter|broadcaster|youtuber|podcaster|showrunner|act(?:or|ress)|^director|^producer|executive producer',
  ],
  [
    'Performing Arts & Entertainment',
    'performing arts|singer|\\w*musician|composer|songwriter|lyricist|conductor|bandleader|rapper|vocalist|drummer|trumpeter|(?:pian|guitar|violin|viol|cell|organ|bass|saxophon|flaut|flut|clarinet|trombon|percussion|keyboard|harp|harpsichord|instrumental)ist|dancer|ballerina|choreographer|comedian|entertainer|performer|magician|model',
  ],
  [
    'Competitive Sports',
    'sport\\w*|athlet\\w+|player|\\w+baller|football|baseball|basketball|cricketer|coach|referee|umpire|boxer|wrestler|swimmer|diver|\\w*cyclist|runner|sprinter|hurdler|jumper|thrower|skier|skater|snowboarder|surfer|rower|canoeist|golfer|gymnast|fencer|judoka|jockey|equestrian|weightlifter|racer|(?:racing|rally|car|automobile|formula one) driver|martial artist|\\w+athlete|mountaineer',
  ],
  [
    'Politics & Law',
    'politic\\w*|law|lawyer|barrister|solicitor|attorney|advocate|judge|jurist|magistrate|prosecutor|notary|diplomat|ambassador|states(?:man|woman|person)|legislator|senator|mayor|governor|monarch|sovereign|ruler|civil servant|activist|suffrag\\w+|revolutionary|trade unionist',
  ],
  [
    'Literature',
    'litera\\w+|\\w*writer|author|poet|novelist|playwright|dramatist|essayist|\\w*biographer|memoirist|diarist|translator|librettist',
  ],
  [
    'Visual Arts',
    'visual arts|artist|painter|sculptor|architect|photographer|illustrator|designer|engraver|printmaker|etcher|lithographer|cartoonist|caricaturist|drawer|dra(?:f|ugh)tsperson|calligrapher|ceramicist|potter|curator',
  ],
  [
    'Business',
    'business\\w*|entrepreneur|banker|financier|investor|merchant|industrialist|manufacturer|executive|manager|publisher|trader|dealer|accountant|\\w*broker|magnate|shipowner|restaurateur',
  ],
  [
    'Education',
    '\\w+ologist|\\w*physicist|\\w*chemist|mathematician|statistician|astronomer|botanist|naturalist|geneticist|geographer|economist|linguist|philosopher|theologian',
  ],
];
const RULES = PATTERNS.map(([profession, words]) => ({ profession, pattern: new RegExp(`\\b(?:${words})\\b`) }));

/** Which of the interaction paper's nine professions an occupation belongs to. Soldiers and clergy are in none. */
export function professionOf(occupation: string): string | undefined {
  const label = fold(occupation);
  return RULES.find(({ pattern }) => pattern.test(label))?.profession;
}

/** Occupations as professions. A person's main one is the one that most of their occupations belong to. */
export function asProfessions(occupations: Membership[]): Membership[] {
  const mapped = [...groupBy(occupations, ({ group }) => group)].flatMap(([occupation, held]) => {
    const group = professionOf(occupation);
    return group ? held.map((membership) => ({ ...membership, group, groupId: null })) : [];
  });
  return [...groupBy(mapped, ({ personId }) => personId).values()].flatMap((ofOne) => {
    const weight = ({ group }: Membership): number =>
      ofOne.reduce((total, other) => total + (other.group !== group ? 0 : other.isPreferred ? ofOne.length : 1), 0);
    // Giving a tie to the larger profession would swell it in the matrix, so a tie is drawn by lot.
    const lot = ({ personId, group }: Membership): number =>
      parseInt(digest(personId, group).slice(0, 8), 16) / 2 ** 32;
    const main = maxBy(ofOne, (membership) => weight(membership) + lot(membership))!.group;
    return ofOne.map((membership) => ({ ...membership, isPreferred: membership.group === main }));
  });
}
