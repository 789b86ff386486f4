MATCH (person:Person)-[:SAME_AS]->(:WikidataItem)-[claim:CLAIM {property: $property}]->(value)
WHERE claim.rank <> 'deprecated'
RETURN person.id AS personId, coalesce(value.name, value.id) AS group, value.id AS groupId,
  claim.startYear AS startYear, claim.endYear AS endYear, claim.rank = 'preferred' AS isPreferred
