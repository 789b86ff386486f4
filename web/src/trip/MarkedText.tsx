import '../facts/facts.css';
import './trip.css';
import type { ReactNode } from 'react';
import type { MentionStatus } from '../api/graphql';
import { piecesOf, type Stretch } from '../ui/pieces';
import { revealInPanel } from '../ui/reveal';

const STATUS_NAMES: Record<MentionStatus, string> = {
  VISIT: 'visited',
  PLAN_TO_VISIT: 'headed for',
  SEE: 'seen',
  VISIT_PAST: 'visited before',
  VISIT_FUTURE: 'some day',
  UNKNOWN_OR_NOT: 'only named',
};

export interface Mention extends Stretch {
  status: MentionStatus;
  placeId: string;
}

interface Props {
  text: string;
  /** In the order of the text. */
  mentions: Mention[];
  pickedPlaceId?: string;
  onPick: (placeId: string) => void;
}

/** A travelogue, with the status of each mention written after it. */
export function MarkedText({ text, mentions, pickedPlaceId, onPick }: Props): ReactNode {
  const picked = mentions.filter(({ placeId }) => placeId === pickedPlaceId);
  const shown = picked.find(({ status }) => status === 'VISIT') ?? picked[0];
  return (
    <div className="scrolls padded prose marked" role="article" aria-label="The text" tabIndex={0}>
      {piecesOf(text, 0, mentions).map(({ text: words, mark }) =>
        mark ? (
          <mark
            key={mark.start}
            className={`${mark.status.toLowerCase()} ${mark.placeId === pickedPlaceId ? 'picked' : ''}`}
            ref={mark === shown ? revealInPanel : undefined}
            onClick={() => onPick(mark.placeId)}
          >
            {words}&nbsp;<small>{STATUS_NAMES[mark.status]}</small>
          </mark>
        ) : (
          words
        ),
      )}
    </div>
  );
}
