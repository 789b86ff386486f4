/** The 24 activity types and their 9 categories. The model's outputs follow this order. */
export const CATEGORY_OF = {
  birth: 'life',
  death: 'life',
  marriage: 'life',
  divorce: 'life',
  give_birth: 'life',
  education: 'life',
  settlement: 'life',
  injury_illness: 'life',
  accident: 'life',
  purchase_sale: 'life',
  career: 'career',
  competition: 'pro_event',
  performance: 'pro_event',
  exhibition: 'pro_event',
  creation: 'pro_event',
  campaign: 'pro_event',
  start_org: 'pro_event',
  meet: 'contact',
  assembly: 'contact',
  justice: 'justice',
  attack: 'attack',
  movement: 'movement',
  military: 'military',
  other: 'other',
} as const;

export type ActivityType = keyof typeof CATEGORY_OF;
export type Category = (typeof CATEGORY_OF)[ActivityType];

export const ACTIVITY_TYPES = Object.keys(CATEGORY_OF) as ActivityType[];
export const CATEGORIES = [...new Set(Object.values(CATEGORY_OF))];

/** The only activities that count as events without a time. */
export const UNDATED_TYPES: readonly ActivityType[] = ['birth', 'death', 'education', 'marriage', 'settlement'];

export const STANCES = ['cooperative', 'adversarial', 'neutral'] as const;
export type Stance = (typeof STANCES)[number];

export const ROLES = ['arrival', 'departure', 'burial'] as const;
export type Role = (typeof ROLES)[number];
