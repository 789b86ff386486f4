MATCH (given:Person {id: $search.onlyPersonId})-[:DID|TOOK_PART]->(fact:<Label>)
USING INDEX SEEK given:Person(id)
WHERE fact.areaId + '' = scope AND range.low <= fact.<key> % $stride <= <high>
