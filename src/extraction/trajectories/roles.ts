import type { ActivityType, Role } from '../../domain/taxonomy';

const DEATH_OR_BURIAL =
  /\b(?:(buri(?:ed|al)|(?:re)?interred|interment|entombed|cremated|grave|tomb|ashes|funeral|laid to rest)|die[ds]|dying|death|killed)\b/gi;
const LEAVING = /\b(?:left|leaves?|leaving|fled|flee|fleeing|quit|departed|escaped|from|out of) (?:the )?$/i;
const ARRIVING =
  /\b(?:(?:mov|settl|arriv|relocat|emigrat|immigrat|migrat|return|retir|land)(?:e?s|ed|ing|e)?|went|came|fled|left)\b[^.;]*\b(?:to|in|at|for|into) (?:the )?$|\breach(?:ed|es|ing) (?:the )?$/i;

/** What the wording shows the person to be doing at the place. `before` is the sentence up to the place. */
export function roleOf(activity: ActivityType, before: string): Role | undefined {
  const wording = before.slice(-160);
  if (activity === 'death') return [...wording.matchAll(DEATH_OR_BURIAL)].at(-1)?.[1] ? 'burial' : undefined;
  if (activity !== 'movement' && activity !== 'settlement') return undefined;
  if (ARRIVING.test(wording)) return 'arrival';
  return activity === 'movement' && LEAVING.test(wording) ? 'departure' : undefined;
}
