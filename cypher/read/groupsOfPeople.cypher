UNWIND $ids AS id
MATCH (:Person {id: id})-[:SAME_AS]->(:WikidataItem)-[claim:CLAIM {property: $property}]->(item:WikidataItem)
WHERE claim.rank <> 'deprecated'
RETURN id, collect(claim {
  .startYear, .endYear, personId: id, group: coalesce(item.name, item.id), isPreferred: claim.rank = 'preferred'
}) AS value
