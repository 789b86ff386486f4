// The search stops at the first use that bears out each part of the wording. Only if none does are all uses read.
UNWIND $rows AS id
MATCH (place:Place {id: id})
WITH id, place, [
  ['placeName', CASE place.kind WHEN 'site' THEN place.name END], ['placeResolvedBy', place.resolvedBy], ['placeLink', place.link]
] AS parts
WHERE any(part IN parts WHERE part[1] IS NOT NULL
  AND NOT EXISTS { MATCH (place)<-[:AT]-()-[told:STATED_IN]->() WHERE told[part[0]] = part[1] }
  AND NOT EXISTS { MATCH (place)<-[told:MENTIONS]-() WHERE told[part[0]] = part[1] })
RETURN id, COLLECT {
  UNWIND [(place)<-[:AT]-()-[told:STATED_IN]->() | told] + [(place)<-[told:MENTIONS]-() | told] AS told
  RETURN DISTINCT told {.placeResolvedBy, .placeLink, placeName: CASE place.kind WHEN 'site' THEN told.placeName END}
} AS wordings
