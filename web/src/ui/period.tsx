import type { ReactNode } from 'react';
import { useSettings } from '../shell/address';
import { Field } from './forms';
import { parseYear, YEAR_PATTERN, yearName } from './words';

export interface Period {
  from?: number;
  to?: number;
}

export function periodOf(settings: URLSearchParams): Period {
  return { from: parseYear(settings.get('from')), to: parseYear(settings.get('to')) };
}

export function periodName({ from, to }: Period): string {
  if (from === undefined) return to === undefined ? 'at any time' : `until ${yearName(to)}`;
  if (to === undefined) return `since ${yearName(from)}`;
  return from === to ? `in ${yearName(from)}` : `from ${yearName(from)} to ${yearName(to)}`;
}

export function PeriodFields(): ReactNode {
  const settings = useSettings();
  const year = { short: true, pattern: YEAR_PATTERN, placeholder: 'any year', title: 'A year, such as 1913 or 44 BC' };
  return (
    <>
      <Field label="From" name="from" saved={settings.get('from')} {...year} />
      <Field label="To" name="to" saved={settings.get('to')} {...year} />
    </>
  );
}
