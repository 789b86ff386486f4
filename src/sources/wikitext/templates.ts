import { MONTHS } from '../../domain/time';
import { linked } from '../prose/linkedText';
import { linkTarget } from '../wikipedia/linkTarget';

export interface Template {
  /** In lower case, with plain spaces. */
  name: string;
  values: string[];
  named: Map<string, string>;
}

type Renderer = (values: string[], template: Template) => string | undefined;

export function parseTemplate([head = '', ...parts]: string[]): Template {
  // A parser function takes its first value after a colon.
  const [, name = '', first] = /^(?:\s*template:)?([^:]*)(?::([^]*))?/i.exec(head)!;
  const values = first === undefined ? [] : [first.trim()];
  const named = new Map<string, string>();
  for (const part of parts) {
    const key = /^[\w\s-]{1,100}(?==)/.exec(part)?.[0];
    const value = part.slice(key ? key.length + 1 : 0).trim();
    if (!key) values.push(value);
    else if (/^\s*[1-9]\s*$/.test(key)) values[Number(key) - 1] = value;
    else named.set(key.trim().toLowerCase(), value);
  }
  return {
    name: name
      .replace(/[\s_]+/g, ' ')
      .trim()
      .toLowerCase(),
    values,
    named,
  };
}

function words(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function date([year = '', month, day]: string[]): string {
  if (!/^\d+$/.test(year)) return year;
  const name = MONTHS[Number(month) - 1] ?? (/^[A-Z]/.test(month ?? '') ? month : undefined);
  return words(name && Number(day) ? String(Number(day)) : '', name, +year < 100 ? `AD ${+year}` : String(+year));
}

function range(prefix: string): Renderer {
  return ([from, to]) => words(prefix, to ? `${from}–${to}` : from);
}

function link(title = '', label = title): string {
  return linked(linkTarget(title, label), label);
}

const first: Renderer = ([value]) => value;
const last: Renderer = (values) => values.at(-1);
const list: Renderer = (values) => values.join(', ').replace(/^\*|\n\*/g, ', ');

/** The templates that stand for words of a sentence, by name. All others are dropped. */
const RENDERERS: [string, Renderer][] = [
  ['(?:birth|death|start|end) ?date(?: and (?:given )?age)?|bda|dda|dob|dts|date', date],
  ['(?:birth|death|start|end)(?:-date| year)(?: and age)?|[bd]-da|by|baseball year|f1|[a-z]{1,3}fy|nfl year', first],
  ['old ?style ?date(?: ?dy)?', ([day, year]) => words(day, year)],
  ['old ?style ?date ?ny', first],
  ['circa|c\\.?|ca\\.?', range('c.')],
  ['floruit|fl\\.?', range('fl.')],
  ['reign|r\\.', range('r.')],
  ['as ?of', (values, { named }) => words(named.has('lc') ? 'as of' : 'As of', date(values))],
  ['bce?', ([year]) => words(year, 'BC')],
  ['ce|ad', ([year]) => words('AD', year)],
  ['spaced (?:en ?|n)?dash|snds?|spnd|sndash|dash', () => ' – '],
  ['ndash|en ?dash|–|--', () => '–'],
  ['mdash|em ?dash|—', () => '—'],
  ['nbsp|spaces?|thinsp|br|break', () => ' '],
  ["'|’|okina|-'|'-", () => '&#39;'],
  ["'s", () => '&#39;s'],
  ['\' ?"|" ?\'', () => '"'],
  [
    'convert|cvt',
    ([amount, unit, more, its]) => words(amount, unit, ...(/^(?:to|and|by|-|–)$/.test(unit ?? '') ? [more, its] : [])),
  ],
  [
    'nowrap|nobr|nobreak|j|small|smaller|big|larger|em|strong|nobold|noitalic|sc|small ?caps|aut|unicode|abbr|tooltip|sic|formatnum|not a typo|proper name|nihongo|flag|flagu|flagcountry|us\\$',
    first,
  ],
  ['lang|transl|transliteration|linktext|resize', last],
  ['frac', (values) => values.slice(-2).join('/')],
  ['hlist|ubl|unbulleted list|plainlist|plain list|flatlist', list],
  ['ill|interlanguage link(?: multi)?', ([title], { named }) => link(title, named.get('lt'))],
  ['sortname', ([given, surname, title]) => link(title || words(given, surname), words(given, surname))],
  ['uss|hms|hmas|hmcs|hmnzs|sms|ss|rms|mv', ([ship], { name }) => words(name.toUpperCase(), ship)],
  ['ship', ([prefix, ship]) => words(prefix, ship)],
];
const BY_NAME = new RegExp(`^(?:${RENDERERS.map(([names]) => `(${names})`).join('|')})$`);

export function renderTemplate(template: Template): string {
  const match = BY_NAME.exec(template.name);
  return (match && RENDERERS[match.indexOf(template.name, 1) - 1]![1](template.values, template)) ?? '';
}
