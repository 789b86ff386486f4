import { useState, type ReactNode } from 'react';
import { change, useSettings } from '../shell/address';
import { Choice, Field, Form } from '../ui/forms';
import { PeriodFields } from '../ui/period';
import type { Analysis } from './analysis';
import { COHORT_CONTROLS, controlsOf, type Control } from './controls';

export function AnalysisForm({ analysis }: { analysis: Analysis }): ReactNode {
  const settings = useSettings();
  const [startsOpen] = useState(Object.keys(COHORT_CONTROLS).some((name) => settings.has(name)));

  function field([name, { label, options, range, placeholder, suggestions }]: [string, Control]): ReactNode {
    const shared = {
      label,
      name,
      saved: settings.get(name) ?? (analysis.defaults[name] as string | number | undefined)?.toString(),
    };
    if (options)
      return <Choice key={name} {...shared} options={options} onChoose={(value) => change({ [name]: value })} />;
    return (
      <Field
        key={name}
        {...shared}
        placeholder={placeholder}
        suggestions={suggestions}
        {...(range && { ...range, type: 'number', short: true })}
      />
    );
  }

  return (
    <Form className="stack tight padded ruled" onSubmit={change}>
      <div className="row fields">
        {controlsOf(analysis).map(field)}
        <PeriodFields />
        <button>Update</button>
      </div>
      <details open={startsOpen}>
        <summary>Narrow the cohort</summary>
        <div className="row fields">{Object.entries(COHORT_CONTROLS).map(field)}</div>
      </details>
    </Form>
  );
}
