// Show who else was there then
MATCH (fact) WHERE elementId(fact) IN $nodes
MATCH (fact)-[:AT]->(place)
MATCH presence = (place)<-[:AT]-(other)<-[:DID|TOOK_PART]-(:Person)
WHERE other <> fact AND other.startYear <= fact.endYear AND fact.startYear <= other.endYear
  AND coalesce(other.role, '') <> 'burial'
RETURN presence LIMIT 500
