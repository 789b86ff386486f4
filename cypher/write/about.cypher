UNWIND $rows AS row
MATCH (document:Document {id: row.id})
FOREACH (link IN [(document)-[old:ABOUT]->(former:Person) WHERE former.id <> coalesce(row.personId, '') | old] |
  DELETE link)
WITH row, document
MATCH (person:Person {id: row.personId})
MERGE (document)-[:ABOUT]->(person)
