MATCH (fact:Interaction)-[:AT]->(place) WHERE fact.confidence >= $minConfidence
RETURN [(person)-[:TOOK_PART]->(fact) | [person.id, person.name]] AS people, fact.stance AS stance, place.id AS placeId,
  CASE WHEN fact.startYear = fact.endYear THEN fact.startYear ELSE head([(fact)-[:DURING]->(time) | time.edtf]) END AS time
