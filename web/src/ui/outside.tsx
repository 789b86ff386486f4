/** Links that leave the explorer. */
import type { ReactNode } from 'react';

/** An address can come from a user's file, so only web pages become links. */
export function OutsideLink({ url, children }: { url: string | null; children: ReactNode }): ReactNode {
  if (!url || !/^https?:\/\//i.test(url)) return children;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

interface Identifiers {
  wikidataId: string | null;
  wikipediaTitle?: string | null;
}

export function WikiLinks({ wikidataId, wikipediaTitle }: Identifiers): ReactNode {
  return (
    <>
      {wikipediaTitle && (
        <>
          &nbsp;·{' '}
          <OutsideLink url={`https://en.wikipedia.org/wiki/${encodeURIComponent(wikipediaTitle)}`}>
            Wikipedia
          </OutsideLink>
        </>
      )}
      {wikidataId && (
        <>
          &nbsp;·{' '}
          <OutsideLink url={`https://www.wikidata.org/wiki/${encodeURIComponent(wikidataId)}`}>Wikidata</OutsideLink>
        </>
      )}
    </>
  );
}
