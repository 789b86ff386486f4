import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { groupBy } from '../../../src/domain/collections';
import { graphql } from '../api/graphql';
import { useAnswer } from '../api/hooks';
import { INTERACTION_FACT, ofInteraction } from '../facts/fact';
import { FactGroup } from '../facts/FactGroup';
import { href, lifeHref } from '../shell/address';
import type { Period } from '../ui/period';
import { Loaded } from '../ui/states';
import { counted, dotted, sentenceCase } from '../ui/words';
import type { Member } from './web';

const PERSON_TIES = graphql(
  `
    query PersonTies($id: ID!, $from: Edtf, $to: Edtf) {
      interactions(personId: $id, from: $from, to: $to, first: 1000) {
        totalCount
        nodes {
          ...InteractionFact
        }
      }
    }
  `,
  [INTERACTION_FACT],
);

interface Props {
  member: Member;
  period: Period;
  onClose: () => void;
}

/** The interactions behind one person's links, each with its evidence. */
export function PersonTies({ member: { id, name, group }, period, onClose }: Props): ReactNode {
  const [pickedId, pick] = useState<string | null>(null);
  const answer = useAnswer(PERSON_TIES, { id, ...period });
  const count = answer.data?.interactions.totalCount;
  return (
    <>
      <div className="padded ruled stack tight">
        <div>
          <h2>{name}</h2>
          <p className="hint">{dotted(group, count !== undefined && counted(count, 'interaction'))}</p>
        </div>
        <div className="row">
          <Link className="button small" href={lifeHref(id)}>
            Life
          </Link>
          <Link
            className="button small"
            href={href('/network', { person: id, pick: null, open: null }, location.search)}
          >
            Centre on them
          </Link>
          <button className="small" onClick={onClose}>
            Back to everyone
          </button>
        </div>
      </div>
      <div className="scrolls">
        <Loaded answer={answer}>
          {({ interactions }) =>
            [...groupBy(interactions.nodes, ({ stance }) => stance)].map(([stance, nodes]) => (
              <FactGroup
                key={stance}
                heading={sentenceCase(stance)}
                facts={nodes.map((node) => ofInteraction(node, id))}
                pickedId={pickedId}
                onPick={pick}
              />
            ))
          }
        </Loaded>
      </div>
    </>
  );
}
