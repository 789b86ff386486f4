import './network.css';
import { CRS } from 'leaflet';
import type { ReactNode } from 'react';
import { groupBy } from '../../../src/domain/collections';
import { Labels } from '../map/Labels';
import { Viewport, type Position, type View } from '../map/Viewport';
import { Legend } from '../ui/Legend';
import { paletteOf, STANCE_KEYS } from '../ui/palette';
import { Loading } from '../ui/states';
import { useLayout } from './useLayout';
import { partnersOf, type Member, type Tie, type Web } from './web';

const OPTIONS = { crs: CRS.Simple, minZoom: -8, maxZoom: 6 };
const UNKNOWN = { name: 'Group not known', colour: 'var(--surface)', sign: <circle r={5} className="unknown" /> };
/** In the order in which they get room for a label. */
const STANDINGS = ['picked', '', 'distant'];
const NEUTRAL_LINK = { colour: 'var(--grey)', dashes: 'none' };

interface Props {
  /** Must keep its identity between renders. */
  web: Web;
  /** What the colours show. Links can show stances while people show groups. */
  colouring: { stances: boolean; groups: boolean };
  pickedId?: string | null;
  onPick: (id: string) => void;
}

export function NetworkPicture({ web: wanted, colouring, pickedId, onPick }: Props): ReactNode {
  const layout = useLayout(wanted);
  if (!layout) return <Loading>Laying out the network…</Loading>;

  const { web, positions } = layout;
  const positionOf = (id: string): Position => [positions[id]!.y, positions[id]!.x];
  const groups = paletteOf(web.members.flatMap(({ group }) => (group ? [[group, 1]] : [])));
  const partners = partnersOf(web, pickedId);
  const standingOf = (id: string): string =>
    id === pickedId ? 'picked' : partners.size > 0 && !partners.has(id) ? 'distant' : '';
  const isDimmed = ({ sourceId, targetId }: Tie): boolean =>
    partners.size > 0 && sourceId !== pickedId && targetId !== pickedId;
  const fillOf = ({ group }: Member): string | undefined =>
    colouring.groups ? (group ? groups.keyOf(group) : UNKNOWN).colour : undefined;
  const widthOf = ({ count }: Tie): number => Math.min(count, 4);

  function draw(view: View): ReactNode {
    const scale = Math.min(1.2, Math.max(0.4, 0.55 * 2 ** view.map.getZoom()));
    const marks = new Map(
      web.members.map((member) => [
        member.id,
        {
          member,
          ...view.project(positionOf(member.id)),
          radius: scale * Math.min(2.5 + 2 * Math.sqrt(member.degree), 18),
        },
      ]),
    );
    const pointOf = (id: string): string => `${marks.get(id)!.x} ${marks.get(id)!.y}`;
    const labels = [...marks.values()]

      .map(({ member, ...mark }) => ({ ...mark, text: member.name, className: standingOf(member.id) }))
      .sort((a, b) => STANDINGS.indexOf(a.className) - STANDINGS.indexOf(b.className));
    return (
      <>
        {/* One path for all links that look alike: thousands of elements would be slow. */}
        {[...groupBy(web.links, (tie) => [tie.stance, widthOf(tie), isDimmed(tie)].join())].map(([look, ties]) => {
          const { colour, dashes } = colouring.stances ? STANCE_KEYS[ties[0]!.stance] : NEUTRAL_LINK;
          return (
            <path
              key={look}
              className={isDimmed(ties[0]!) ? 'ties distant' : 'ties'}
              d={ties.map(({ sourceId, targetId }) => `M${pointOf(sourceId)}L${pointOf(targetId)}`).join('')}
              stroke={colour}
              strokeDasharray={dashes}
              strokeWidth={scale * (0.6 + 0.7 * widthOf(ties[0]!))}
            />
          );
        })}
        {[...marks.values()].map(({ member, x, y, radius }) => (
          <g key={member.id} className={`spot member ${standingOf(member.id)}`} onClick={() => onPick(member.id)}>
            <title>{member.name}</title>
            <circle
              cx={x}
              cy={y}
              r={radius}
              fill={fillOf(member)}
              className={colouring.groups && !member.group ? 'unknown' : undefined}
            />
            {member.id === pickedId && <circle cx={x} cy={y} r={radius + 3} className="halo" />}
          </g>
        ))}
        <Labels labels={labels} view={view} />
      </>
    );
  }

  const groupKeys = [...groups.keys, ...(web.members.some(({ group }) => !group) ? [UNKNOWN] : [])];
  return (
    <div className="network" aria-busy={web !== wanted}>
      <Viewport
        label="Network of interactions"
        options={OPTIONS}
        fit={web.members.map(({ id }) => positionOf(id))}
        closest={3}
        margin={0.05}
      >
        {draw}
      </Viewport>
      <div className="caption">
        <Legend
          keys={[...(colouring.groups ? groupKeys : []), ...(colouring.stances ? Object.values(STANCE_KEYS) : [])]}
        />
      </div>
    </div>
  );
}
