MATCH (fact:Interaction) WHERE <factFilter>
MATCH (person:Person)-[:TOOK_PART]->(fact)
WITH person, count(*) AS interactions ORDER BY interactions DESC, person.id LIMIT $limit
RETURN <person> AS person
