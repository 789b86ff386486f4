// A document's subject always has the same id, so the link only comes and goes.
UNWIND $rows AS row
MATCH (document:Document {id: row.id})
FOREACH (link IN [(document)-[old:ABOUT]->(:Person) WHERE row.personId IS NULL | old] | DELETE link)
WITH row, document
MATCH (person:Person {id: row.personId})
MERGE (document)-[:ABOUT]->(person)
