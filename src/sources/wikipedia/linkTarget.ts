import { foldedWords } from '../../domain/names';
import { normalTitle } from './titles';

const OTHER_SPACE =
  /^(?:(?:File|Image|Media|Category|Template|Help|Portal|Special|User|Talk|Wikipedia|WP|Draft|Module|MediaWiki|Wikt|Wiktionary|Wikisource|Wikiquote|Commons|Simple|Doi)(?: talk)? ?:|[A-Z][a-z]{0,2}(?:-[a-z-]+)?:(?! ))/;

/** The article that a link names. A link to a section is about something in the article, unless its words name that. */
export function linkTarget(target: string, label: string): string | undefined {
  const title = normalTitle(target.replace(/^\s*:/, ''));
  if (!title || title.length > 255 || /[<>[\]{}|\p{Cc}]/u.test(title) || OTHER_SPACE.test(title)) return undefined;
  if (!target.includes('#')) return title;
  const words = foldedWords(title);
  return foldedWords(label).every((word) => words.includes(word)) ? title : undefined;
}
