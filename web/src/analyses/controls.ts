/** The settings of the analyses: how each is asked for, and how it is read back from the address. */
import { TYPE_NAMES } from '../facts/kinds';
import { periodOf } from '../ui/period';
import type { Analysis, Variables } from './analysis';

export interface Control {
  label: string;
  read: (text: string) => unknown;
  options?: Record<string, string>;
  /** For a number. */
  range?: { min: number; max?: number; step?: number };
  placeholder?: string;
  suggestions?: string[];
}

const asList = (text: string): string[] => text.split(/\s*[,;]\s*/);
const count = (label: string, min: number): Control => ({ label, read: Number, range: { min } });

export const CONTROLS: Record<string, Control> = {
  step: count('Period, in years', 1),
  ageStep: count('Age group, in years', 1),
  limit: count('Most rows', 1),
  top: count('People per period', 1),
  regions: count('Separate regions', 0),
  types: { label: 'Activity', read: asList, options: { '': 'All', ...TYPE_NAMES } },
  a: { label: 'One activity', read: String, options: TYPE_NAMES },
  b: { label: 'The other', read: String, options: TYPE_NAMES },
  level: { label: 'Count by', read: String, options: { TOWN: 'Town', REGION: 'Region', COUNTRY: 'Country' } },
  home: { label: 'Home country', read: String, placeholder: 'that of birth' },
  groupBy: {
    label: 'Group by',
    read: String,
    placeholder: 'no groups',
    suggestions: ['party', 'occupation', 'profession', 'citizenship', 'gender'],
  },
};

export const COHORT_CONTROLS: Record<string, Control> = {
  place: { label: 'In the place', read: String, placeholder: 'Paris, France' },
  bornIn: { label: 'Born in', read: String },
  citizenship: { label: 'Citizenship', read: asList },
  occupation: { label: 'Occupation', read: asList },
  minEvents: count('Least events', 0),
  minConfidence: { label: 'Least confidence', read: Number, range: { min: 0, max: 1, step: 0.01 } },
};

function valuesOf(controls: [string, Control][], settings: URLSearchParams): Variables {
  return Object.fromEntries(
    controls.filter(([name]) => settings.get(name)).map(([name, { read }]) => [name, read(settings.get(name)!)]),
  );
}

export function controlsOf({ defaults }: Analysis): [string, Control][] {
  return Object.entries(CONTROLS).filter(([name]) => name in defaults);
}

export function variablesOf(analysis: Analysis, settings: URLSearchParams): Variables {
  const cohort = { ...periodOf(settings), ...valuesOf(Object.entries(COHORT_CONTROLS), settings) };
  return { ...analysis.defaults, ...valuesOf(controlsOf(analysis), settings), cohort };
}
