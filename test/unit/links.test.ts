import { linkMentions } from '../../src/extraction/mentions/linkMentions';
import { spanOf } from '../../src/extraction/mentions/mention';
import { groupPeople } from '../../src/extraction/mentions/people';
import { splitWords } from '../../src/extraction/words';
import { readWikitext } from '../../src/sources/wikitext/readWikitext';

/** The mentions of a page on Ada Marr, as "text>link". The tagger's finds are given in order, places with an @. */
function resolve(wikitext, found) {
  const { text, links } = readWikitext(wikitext, 'Ada Marr');
  const words = splitWords(text);
  let at = 0;
  const tagged = found.split(';').map((written) => {
    const start = text.indexOf(written.replace('@', ''), at);
    at = start + written.replace('@', '').length;
    const [first, last] = [words.findIndex((word) => word.start === start), words.findIndex((word) => word.end === at)];
    return { kind: written[0] === '@' ? 'place' : 'name', first, last };
  });
  const mentions = linkMentions(tagged, words, text, links);
  const names = groupPeople('Ada Marr', mentions, words, text, 'Ada Marr');
  return {
    names,
    links: mentions.map((mention) => `${spanOf(mention, words, text).text}>${mention.link ?? ''}`).join(';'),
  };
}

test.each([
  [
    'She met [[Mark Twain|Samuel Clemens]]. Twain left.',
    'Samuel Clemens;Twain',
    'Samuel Clemens>Mark Twain;Twain>Mark Twain',
  ],
  ['She met [[Ludwig van Beethoven]].', 'Ludwig;Beethoven', 'Ludwig van Beethoven>Ludwig van Beethoven'],
  ['She met [[Anne of Cleves]].', 'Anne;@Cleves', 'Anne of Cleves>Anne of Cleves'],
  ['She told [[Tom Holt]] [[Ann Lee]] left.', 'Tom Holt Ann Lee', 'Tom Holt>Tom Holt;Ann Lee>Ann Lee'],
  [
    'She met [[John Adams]] and John Quincy Adams.',
    'John Adams;John Quincy Adams',
    'John Adams>John Adams;John Quincy Adams>',
  ],
  ['She won the [[Nobel Prize]] under [[Presidency of Bill Clinton|Clinton]].', 'Nobel;Clinton', 'Nobel>;Clinton>'],
  ['At the [[University of Paris]].', '@Paris', 'University of Paris>University of Paris'],
  ['At the [[Battle of Hastings]].', '@Hastings', 'Hastings>'],
  [
    'In [[Perth, Scotland]], then Perth.',
    '@Perth;@Scotland;@Perth',
    'Perth>Perth, Scotland;Scotland>;Perth>Perth, Scotland',
  ],
  [
    'In [[Perth, Scotland|Perth]], [[Perth, Ontario|Perth]], Perth.',
    '@Perth;@Perth;@Perth',
    'Perth>Perth, Scotland;Perth>Perth, Ontario;Perth>',
  ],
])('%s', (wikitext, found, links) => {
  expect(resolve(wikitext, found).links).toBe(links);
});

test('two differently linked names are two people, and neither is the subject', () => {
  const wikitext =
    'She met [[John Smith (poet)|John Smith]], [[John Smith (judge)|John Smith]] and [[Ada Marr (poet)|Ada Marr]]. Marr left.';
  const { names, links } = resolve(wikitext, 'John Smith;John Smith;Ada Marr;Marr');
  expect(names).toEqual(['Ada Marr', 'John Smith (poet)', 'John Smith (judge)', 'Ada Marr (poet)']);
  expect(links).toMatch(/;Marr>Ada Marr$/);
});
