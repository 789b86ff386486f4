MATCH (fact:Interaction) WHERE <linkFilter>
MATCH (person:Person)-[:TOOK_PART]->(fact)
WITH person, count(*) AS interactions ORDER BY interactions DESC, person.id LIMIT $limit
RETURN <person> AS person
