MATCH (:Person {id: $search.onlyPersonId})-[:DID|TOOK_PART]->(fact:<Label>)
WHERE fact.areaId + '' = scope AND range.low <= fact.<key> % $stride <= range.high
