import { ACTIVITY_ANALYSES } from './activities/catalogue';
import type { Analysis, Result } from './catalogue';
import { INTERACTION_ANALYSES } from './interactions/catalogue';
import type { Cohort, Settings } from './parameters';

const CATALOGUE = { ...ACTIVITY_ANALYSES, ...INTERACTION_ANALYSES };

export type AnalysisName = keyof typeof CATALOGUE;
export type ResultOf<Name extends AnalysisName> = Result<(typeof CATALOGUE)[Name]>;
export const ANALYSES: Record<AnalysisName, Analysis> = CATALOGUE;
export const ANALYSIS_NAMES = Object.keys(ANALYSES) as AnalysisName[];

export interface Request<Name extends AnalysisName = AnalysisName> {
  name: Name;
  cohort?: Cohort | null;
  settings?: Partial<Settings>;
}
