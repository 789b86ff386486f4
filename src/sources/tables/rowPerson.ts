import { LifepathsError } from '../../domain/errors';
import { withoutQualifier } from '../../domain/names';
import { normalTitle, titleOfUrl } from '../wikipedia/titles';
import { refuseCell, type Values } from './cells';

export interface RowPerson {
  name: string;
  /** The table's own id, which tells namesakes apart. */
  id?: string;
  link?: string;
  wikidataId?: string;
}

export function readTitle(text: string): string | undefined {
  // The address of another language's page identifies nobody in the English one.
  return /^https?:/.test(text) ? titleOfUrl(text) : normalTitle(text);
}

function readItem(text: string): string {
  const id = /(?:^|[/:])(Q[1-9]\d*)$/i.exec(text)?.[1];
  return id?.toUpperCase() ?? refuseCell('wikidata', text, 'is not an id such as Q42');
}

function personOf(name?: string, id?: string, wikipedia?: string, wikidata?: string): RowPerson | undefined {
  const [link, wikidataId] = [wikipedia && readTitle(wikipedia), wikidata && readItem(wikidata)];
  const known = name ?? link ?? wikidataId;
  return known ? { name: known, id, link, wikidataId } : undefined;
}

export function firstPerson({ person, firstName, lastName, personId, wikipedia, wikidata, page }: Values): RowPerson {
  const name = person ?? (lastName && [firstName, lastName].filter(Boolean).join(' '));
  // A row may come from the biography of someone else.
  const title = page && readTitle(page);
  const ownPage = title && [title, withoutQualifier(title)].includes(name ?? '') ? title : undefined;
  const found = personOf(name, personId, wikipedia ?? ownPage, wikidata);
  if (!found) throw new LifepathsError('BAD_INPUT', 'names no person');
  return found;
}

export function secondPerson({ person2, person2Id, wikipedia2, wikidata2 }: Values): RowPerson | undefined {
  return personOf(person2, person2Id, wikipedia2, wikidata2);
}

/** What makes two rows of one table the same person's. */
export function identityOf({ name, id, link, wikidataId }: RowPerson): string {
  return id ?? link ?? wikidataId ?? name;
}
