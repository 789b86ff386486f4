UNWIND $rows AS row
MATCH (document:Document {id: row.id})
FOREACH (link IN [(document)-[old:CORRECTED_BY]->() | old] | DELETE link)
WITH row, document
UNWIND row.applied AS id
MATCH (correction:Correction {id: id})
CREATE (document)-[:CORRECTED_BY]->(correction)
