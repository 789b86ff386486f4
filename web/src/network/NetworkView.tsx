import { useRef, type ReactNode } from 'react';
import { unique } from '../../../src/domain/collections';
import { change, useSettings } from '../shell/address';
import { Choice, Form } from '../ui/forms';
import { Page } from '../ui/Page';
import { PeriodFields, periodName, periodOf } from '../ui/period';
import { Empty, Loaded } from '../ui/states';
import { counted, dotted } from '../ui/words';
import { useNetwork } from './loadNetwork';
import { MemberList } from './MemberList';
import { NetworkPicture } from './NetworkPicture';
import { PersonTies } from './PersonTies';

const AFFILIATIONS = ['OCCUPATION', 'PARTY', 'CITIZENSHIP'] as const;
const COLOURS = { '': 'Stance', OCCUPATION: 'Occupation', PARTY: 'Party', CITIZENSHIP: 'Citizenship' };
const SIZES = { 100: '100', 500: '500', 2000: '2,000', 5000: '5,000' };
const DEPTHS = { 1: '1 step', 2: '2 steps', 3: '3 steps' };

export default function NetworkView(): ReactNode {
  const settings = useSettings();
  const panel = useRef<HTMLElement>(null);
  const period = periodOf(settings);
  const personId = settings.get('person');
  const by = AFFILIATIONS.find((affiliation) => affiliation === settings.get('colour'));
  const depth = Number(settings.get('depth')) || 1;
  const first = Number(settings.get('size')) || 500;
  const expanded = settings.getAll('open');
  const answer = useNetwork({ personId, depth, first, by, grouped: Boolean(by), ...period }, expanded);
  const web = answer.data;
  const [centre, picked] = [personId, settings.get('pick')].map((id) =>
    web?.members.find((member) => member.id === id),
  );

  function pick(id: string | null): void {
    change({ pick: id, open: id ? unique([...expanded, id]) : expanded });
    // The button that had the focus leaves the panel.
    panel.current?.focus({ preventScroll: true });
  }

  const filters = (
    <Form className="row fields" onSubmit={change}>
      <Choice label="Colour by" saved={by} options={COLOURS} onChoose={(colour) => change({ colour })} />
      {personId && (
        <Choice label="Reach" saved={String(depth)} options={DEPTHS} onChoose={(steps) => change({ depth: steps })} />
      )}
      <Choice label="Most people" saved={String(first)} options={SIZES} onChoose={(size) => change({ size })} />
      <PeriodFields />
      <button>Filter</button>
    </Form>
  );
  const summary =
    web &&
    dotted(
      `${counted(web.members.length, 'person', 'people')} and ${counted(web.links.length, 'link')}, ${periodName(period)}`,
      web.isTruncated && 'cut to the best connected',
      by && web.links.length > 0 && !web.members.some(({ group }) => group)
        ? `no ${by.toLowerCase()} is known for them`
        : 'pick a person to add their partners',
    );

  return (
    <Page
      title={centre ? `Network of ${centre.name}` : 'Network'}
      lead={summary ?? 'Who dealt with whom'}
      actions={filters}
    >
      <Loaded answer={answer}>
        {(shown) =>
          shown.links.length === 0 ? (
            <Empty title="No interactions">
              No text tells of any {centre ? `with ${centre.name}` : ''} {periodName(period)}.
            </Empty>
          ) : (
            <div className="workspace">
              <section className="card" aria-label="Picture">
                <NetworkPicture
                  web={shown}
                  colouring={{ stances: !by, groups: Boolean(by) }}
                  pickedId={picked?.id}
                  onPick={pick}
                />
              </section>
              <section className="card" aria-label="People" ref={panel} tabIndex={-1}>
                {picked ? (
                  <PersonTies key={picked.id} member={picked} period={period} onClose={() => pick(null)} />
                ) : (
                  <MemberList members={shown.members} onPick={pick} />
                )}
              </section>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
