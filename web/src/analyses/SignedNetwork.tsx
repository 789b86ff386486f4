import { useMemo, useState, type ReactNode } from 'react';
import type { Stance } from '../api/graphql';
import { NetworkPicture } from '../network/NetworkPicture';
import { webOf } from '../network/web';

interface Link {
  sourceId: string;
  targetId: string;
  weight: number;
  cooperative: number;
}

interface Props {
  rows: Link[];
  people: { personId: string; name: string; group: string | null }[];
}

function stanceOf({ weight, cooperative }: Link): Stance {
  return weight < 0 ? 'ADVERSARIAL' : weight > 0 && cooperative > 0 ? 'COOPERATIVE' : 'NEUTRAL';
}

export function SignedNetwork({ rows, people }: Props): ReactNode {
  const [pickedId, pick] = useState<string>();
  const web = useMemo(
    () =>
      webOf(
        people.map((person) => ({ ...person, id: person.personId })),
        rows.map((link) => ({ ...link, stance: stanceOf(link), count: Math.ceil(Math.abs(link.weight) / 2) })),
      ),
    [rows, people],
  );
  return (
    <div className="card">
      <NetworkPicture
        web={web}
        colouring={{ stances: true, groups: people.some(({ group }) => group) }}
        pickedId={pickedId}
        onPick={(id) => pick(id === pickedId ? undefined : id)}
      />
    </div>
  );
}
