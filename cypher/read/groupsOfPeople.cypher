UNWIND $ids AS id
MATCH (given:Person {id: id})-[:SAME_AS]->(:WikidataItem)-[claim:CLAIM {property: $property}]->(item:WikidataItem)
USING INDEX SEEK given:Person(id)
WHERE claim.rank <> 'deprecated'
RETURN id, collect(claim {
  .startYear, .endYear, personId: id, group: coalesce(item.name, item.id), isPreferred: claim.rank = 'preferred'
}) AS value
