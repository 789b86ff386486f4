import './analyses.css';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { href, useSettings } from '../shell/address';
import { Choice } from '../ui/forms';
import { Page } from '../ui/Page';
import { Empty } from '../ui/states';
import { AnalysisForm } from './AnalysisForm';
import { AnalysisResult } from './AnalysisResult';
import { CONTROLS } from './controls';
import { OF_ACTIVITIES } from './ofActivities';
import { OF_GROUPS } from './ofGroups';
import { OF_NETWORKS } from './ofNetworks';

const SECTIONS = { Activities: OF_ACTIVITIES, Networks: OF_NETWORKS, Groups: OF_GROUPS };
const ALL = Object.values(SECTIONS).flat();
const TITLES = Object.fromEntries(ALL.map(({ name, title }) => [name, title]));
// The cohort carries over to the next analysis, and the other settings do not.
const CLEARED = Object.fromEntries(Object.keys(CONTROLS).map((name) => [name, null]));

export default function AnalysesView(): ReactNode {
  const { name = ALL[0]!.name } = useParams();
  const settings = useSettings();
  const hrefOf = (other: string): string => href(`/analyses/${other}`, CLEARED, String(settings));
  const analysis = ALL.find((known) => known.name === name);
  return (
    <div className="analyses">
      {analysis ? (
        <Page
          title={analysis.title}
          lead={analysis.about}
          actions={
            <Choice label="Analysis" saved={name} options={TITLES} onChoose={(other) => navigate(hrefOf(other))} />
          }
        >
          <div className="card">
            <AnalysisForm analysis={analysis} />
            <AnalysisResult analysis={analysis} />
          </div>
        </Page>
      ) : (
        <Empty title="No such analysis" />
      )}
      <nav aria-label="Analyses">
        {Object.entries(SECTIONS).map(([section, analyses]) => (
          <div key={section}>
            <h2>{section}</h2>
            {analyses.map((other) => (
              <Link key={other.name} href={hrefOf(other.name)} aria-current={other === analysis ? 'page' : undefined}>
                {other.title}
              </Link>
            ))}
          </div>
        ))}
      </nav>
    </div>
  );
}
