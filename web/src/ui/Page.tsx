import type { ReactNode } from 'react';

interface Props {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, actions, children }: Props): ReactNode {
  return (
    <div className="stack">
      <title>{`${title} · lifepaths`}</title>
      <div className="row apart fields">
        <div>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row actions">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
