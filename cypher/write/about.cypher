// The first coalesce keeps the planner from scanning the id index, as in write/places.
UNWIND $rows AS row
MATCH (document:Document {id: row.id})
FOREACH (link IN [(document)-[old:ABOUT]->(former:Person) WHERE coalesce(former.id, '?') <> coalesce(row.personId, '') | old] |
  DELETE link)
WITH row, document
MATCH (person:Person {id: row.personId})
MERGE (document)-[:ABOUT]->(person)
