import './facts.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql } from '../api/graphql';
import { useAnswer } from '../api/hooks';
import { lifeHref, useSettings } from '../shell/address';
import { OutsideLink } from '../ui/outside';
import { Page } from '../ui/Page';
import { piecesOf } from '../ui/pieces';
import { revealInPanel } from '../ui/reveal';
import { Empty, Loaded } from '../ui/states';

const SOURCE_TEXT = graphql(`
  query SourceText($id: ID!) {
    document(id: $id) {
      name
      url
      source
      text
      subject {
        id
        name
      }
    }
  }
`);

/** A source, with one sentence highlighted. */
export default function TextView(): ReactNode {
  const settings = useSettings();
  const sentence = { start: Number(settings.get('start')) || 0, end: Number(settings.get('end')) || 0 };
  return (
    <Loaded answer={useAnswer(SOURCE_TEXT, { id: settings.get('id') ?? '' })}>
      {({ document }) =>
        document ? (
          <Page
            title={document.name}
            lead={
              <>
                The text as it was read from{' '}
                <OutsideLink url={document.url}>{document.url ?? document.source}</OutsideLink>
              </>
            }
            actions={
              document.subject && (
                <Link className="button" href={lifeHref(document.subject.id)}>
                  Life of {document.subject.name}
                </Link>
              )
            }
          >
            <article className="card scrolls padded prose narrow" tabIndex={0}>
              {piecesOf(document.text, 0, [sentence]).map(({ text, mark }) =>
                mark ? (
                  <mark key="sentence" className="time" ref={revealInPanel}>
                    {text}
                  </mark>
                ) : (
                  text
                ),
              )}
            </article>
          </Page>
        ) : (
          <Empty title="No such text in this graph" />
        )
      }
    </Loaded>
  );
}
