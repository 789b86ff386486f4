UNWIND $ids AS id
MATCH (given:Person {id: id})-[:TOOK_PART]->(fact)<-[:TOOK_PART]-(person)
USING INDEX SEEK given:Person(id)
WHERE <factFilter> AND NOT person.id IN $known
WITH person, count(*) AS interactions ORDER BY interactions DESC, person.id LIMIT $limit
RETURN <person> AS person
