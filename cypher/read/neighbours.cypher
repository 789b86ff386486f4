UNWIND $ids AS id
MATCH (:Person {id: id})-[:TOOK_PART]->(fact)<-[:TOOK_PART]-(person:Person)
WHERE <linkFilter> AND NOT person.id IN $known
WITH person, count(*) AS interactions ORDER BY interactions DESC, person.id LIMIT $limit
RETURN <person> AS person
