/** The claims that point at another item, each with the name that its edge gets. */
export const CLAIM_NAMES = {
  P19: 'birthplace',
  P20: 'deathplace',
  P21: 'gender',
  P27: 'citizenship',
  P102: 'party',
  P106: 'occupation',
  P131: 'locatedIn',
} as const;
export type ClaimProperty = keyof typeof CLAIM_NAMES;

/** The property of each kind of group that people belong to, by its name. */
export const GROUP_PROPERTIES = new Map<string, ClaimProperty>(
  (['P102', 'P106', 'P27', 'P21'] as const).map((property) => [CLAIM_NAMES[property], property]),
);
