UNWIND $ids AS id
MATCH (:Person {id: id})-[:SAME_AS]->(:WikidataItem)-[claim:CLAIM {property: $property}]->(item:WikidataItem)
WHERE claim.rank <> 'deprecated'
  AND coalesce(claim.endYear >= $filter.from.year, true) AND coalesce(claim.startYear <= $filter.to.year, true)
WITH id, coalesce(item.name, item.id) AS name ORDER BY claim.rank = 'preferred' DESC, claim.startYear DESC, name
RETURN id, collect(DISTINCT name) AS value
