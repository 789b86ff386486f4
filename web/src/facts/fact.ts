/** Activities and interactions, in the one shape that lists, maps and timelines draw. */
import { graphql, type ActivityType, type ResultOf } from '../api/graphql';
import { MAP_PLACE, type MapPlace, type Pin } from '../map/spots';
import { sentenceCase } from '../ui/words';
import { KINDS, TYPE_NAMES, type Kind } from './kinds';

const FACT_TIME = graphql(`
  fragment FactTime on Time {
    edtf
    name
    earliest
    latest
    startYear
    endYear
    precision
    approximate
    inferred
  }
`);

export const ACTIVITY_FACT = graphql(
  `
    fragment ActivityFact on Activity {
      id
      type
      category
      role
      next {
        order
      }
      time {
        ...FactTime
      }
      place {
        ...MapPlace
      }
    }
  `,
  [FACT_TIME, MAP_PLACE],
);

export const INTERACTION_FACT = graphql(
  `
    fragment InteractionFact on Interaction {
      id
      stance
      people {
        id
        name
      }
      time {
        ...FactTime
      }
      place {
        ...MapPlace
      }
    }
  `,
  [FACT_TIME, MAP_PLACE],
);

export const PRESENCE_FACT = graphql(
  `
    fragment PresenceFact on Presence {
      inferred
      stayEndYear
      person {
        id
        name
      }
      activity {
        ...ActivityFact
      }
      interaction {
        ...InteractionFact
      }
    }
  `,
  [ACTIVITY_FACT, INTERACTION_FACT],
);

export type Time = ResultOf<typeof FACT_TIME>;
export type Activity = ResultOf<typeof ACTIVITY_FACT>;
export type Presence = ResultOf<typeof PRESENCE_FACT>;

export interface Fact {
  id: string;
  kind: Kind;
  title: string;
  time: Time | null;
  place: MapPlace;
  /** A caution to show beside it. */
  caveat?: string;
}

export function activityName({ type, role }: { type: ActivityType; role: Activity['role'] }): string {
  return role ? sentenceCase(role) : TYPE_NAMES[type];
}

export function ofActivity(activity: Activity): Fact {
  return { ...activity, kind: activity.category, title: activityName(activity) };
}

/** As the person with this id saw it. */
export function ofInteraction(interaction: ResultOf<typeof INTERACTION_FACT>, personId: string): Fact {
  const other = interaction.people.find(({ id }) => id !== personId);
  return {
    ...interaction,
    kind: 'INTERACTION',
    title: `${interaction.stance === 'ADVERSARIAL' ? 'Against' : 'With'} ${other?.name}`,
  };
}

export function ofPresence({ activity, interaction, person, inferred }: Presence): Fact {
  const fact = activity ? ofActivity(activity) : ofInteraction(interaction!, person.id);
  return inferred ? { ...fact, caveat: 'stay inferred' } : fact;
}

export function pinOf({ id, place, kind }: Fact): Pin {
  return { id, place, colour: KINDS[kind].colour };
}

/** Why a date is no exact one, if it is not. */
export function doubtOf({ edtf, approximate, inferred, precision }: Time): string | undefined {
  if (edtf.includes('..')) return 'open-ended';
  if (approximate) return 'approximate';
  if (precision === 'DECADE' || precision === 'CENTURY') return 'sometime within';
  return inferred ? 'date inferred' : undefined;
}
