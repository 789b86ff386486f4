import type { Place } from './facts';
import { compareText } from './ids';
import { fold, withoutQualifier } from './names';
import { RESOLUTIONS, type Resolution } from './resolution';

/** What two tellings of one place may differ in. It is stored on each, under these names. */
export interface PlaceWording {
  placeName: string;
  placeResolvedBy?: Resolution;
  placeLink?: string;
}

export const WORDING_FIELDS = ['placeName', 'placeResolvedBy', 'placeLink'] as const;

export function wordingOf({ name, kind, resolvedBy, link }: Place & { link?: string }): PlaceWording {
  // The name of a town is often linked to something in it, as "Oxford" is to the university.
  const isOwnPage = link && (kind === 'site' || fold(withoutQualifier(link).split(',')[0]!) === fold(name));
  return { placeName: name, placeResolvedBy: resolvedBy ?? undefined, placeLink: isOwnPage ? link : undefined };
}

/** The first spelling and link in code order, and the surest resolution, so that no order of arrival matters. */
export function bestWording(wordings: Partial<PlaceWording>[]): Partial<PlaceWording> {
  const first = (field: 'placeName' | 'placeLink'): string | undefined =>
    wordings.flatMap((wording) => wording[field] ?? []).sort(compareText)[0];
  return {
    placeName: first('placeName'),
    placeResolvedBy: RESOLUTIONS.find((way) => wordings.some(({ placeResolvedBy }) => placeResolvedBy === way)),
    placeLink: first('placeLink'),
  };
}
