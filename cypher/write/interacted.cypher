UNWIND $rows AS row
MATCH (one:Person {id: row.people[0]}), (other:Person {id: row.people[1]})
CREATE (one)-[link:INTERACTED]->(other)
SET link = row.properties
