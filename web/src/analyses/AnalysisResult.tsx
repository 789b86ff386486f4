import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks';
import { useSettings } from '../shell/address';
import { Figures } from '../ui/Figures';
import { Empty, Loaded } from '../ui/states';
import { numeral, sentenceCase } from '../ui/words';
import type { Analysis, Result } from './analysis';
import { variablesOf } from './controls';
import { DataTable } from './DataTable';
import { QueryText } from './QueryText';

const FIGURE_NAMES: Record<string, string> = {
  r: 'Pearson’s r',
  pValue: 'p-value',

  exponent: 'Power-law exponent',
  minDegree: 'Least degree in the fit',
};

function figuresOf(result: Result): [string, string][] {
  return Object.entries(result).flatMap(([name, value]) =>
    typeof value === 'number' ? [[FIGURE_NAMES[name] ?? sentenceCase(name), numeral(value)]] : [],
  );
}

export function AnalysisResult({ analysis }: { analysis: Analysis }): ReactNode {
  const variables = variablesOf(analysis, useSettings());
  return (
    <Loaded answer={useAnswer(analysis.query, variables)}>
      {(data) => {
        const { leftOut, groupSource, ...result } = data[analysis.name]!;
        const figures = figuresOf(result);
        const tables = Object.entries(result).flatMap(([name, rows]) =>
          Array.isArray(rows) && rows.length > 0 ? { name, rows } : [],
        );
        return (
          <>
            <div className="result stack padded">
              {tables.length > 0 ? (
                analysis.draw(result, variables)
              ) : (
                <Empty title="Nothing to count">No facts of this cohort have what the analysis needs.</Empty>
              )}
              {figures.length > 0 && <Figures figures={figures} />}
              <p className="hint">
                {groupSource && `Groups are from ${groupSource === 'TABLE' ? 'an imported table' : 'Wikidata'}. `}
                {typeof leftOut === 'number' &&
                  leftOut > 0 &&
                  `${numeral(leftOut)} left out, for lack of a precise date, place or group.`}
              </p>
            </div>
            {tables.map((table) => (
              <DataTable key={table.name} analysisName={analysis.name} {...table} />
            ))}
            <QueryText query={analysis.query} variables={variables} />
          </>
        );
      }}
    </Loaded>
  );
}
