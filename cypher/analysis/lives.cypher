// Activities are lists, which are much quicker to send than maps. A time is a year where that says all, else EDTF.
UNWIND $ids AS id
MATCH (person:Person {id: id})
OPTIONAL MATCH (person)-[:SAME_AS]->(item:WikidataItem)
WITH person, head(collect(item)) AS item
RETURN person.id AS id, coalesce(person.birthYear, item.birthYear) AS birthYear,
  COLLECT {
    MATCH (person)-[:DID]->(fact:Activity)-[:AT]->(place)
    WHERE fact.confidence >= $minConfidence AND coalesce(fact.role, '') <> 'burial'
      AND (NOT $birthsOnly OR fact.type = 'birth')
    RETURN [
      fact.type,
      CASE WHEN fact.startYear = fact.endYear THEN fact.startYear ELSE head([(fact)-[:DURING]->(time) | time.edtf]) END,
      place.id,
      CASE WHEN fact.type = 'birth' THEN fact.confidence END
    ] ORDER BY fact.sequence
  } AS activities,
  head(COLLECT {
    MATCH (item)-[claim:CLAIM {property: 'P19'}]->(born) WHERE claim.rank <> 'deprecated'
    RETURN {
      placeId: head([(place:Place)-[:SAME_AS]->(born) | place.id]),
      // Only what lies in an administrative unit can be a town.
      point: CASE WHEN born.point IS NOT NULL AND EXISTS { (born)-[:CLAIM {property: 'P131'}]->() }
        THEN {latitude: born.point.latitude, longitude: born.point.longitude} END
    } ORDER BY claim.rank DESC, born.id
  }) AS claimedBirth
