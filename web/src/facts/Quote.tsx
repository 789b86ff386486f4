import './facts.css';
import type { ReactNode } from 'react';
import { piecesOf, type Stretch } from '../ui/pieces';

type Span = Stretch & { text: string };

interface Props {
  sentence: Span;
  people: Span[];
  time: Span | null;
  place: Span;
}

/** A sentence with its person, time and place highlighted. Those that stand elsewhere in the text follow it. */
export function Quote({ sentence, people, time, place }: Props): ReactNode {
  const marks = [
    ...people.map((span) => ({ ...span, role: 'person' })),
    ...(time ? [{ ...time, role: 'time' }] : []),
    { ...place, role: 'place' },
  ];
  const elsewhere = marks.filter(({ start, end, text }) => text && (end <= sentence.start || start >= sentence.end));
  const marked = (text: string, role: string, index: number): ReactNode => (
    <mark key={index} className={role} title={`The ${role}`}>
      {text}
    </mark>
  );
  return (
    <div className="quote">
      <blockquote>
        {piecesOf(sentence.text, sentence.start, marks).map(({ text, mark }, index) =>
          mark ? marked(text, mark.role, index) : text,
        )}
      </blockquote>
      {elsewhere.length > 0 && (
        <p className="hint row">
          From another sentence: {elsewhere.map(({ text, role }, index) => marked(text, role, index))}
        </p>
      )}
    </div>
  );
}
