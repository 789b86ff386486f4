UNWIND $rows AS id
MATCH (document:Document {id: id})
RETURN id, document.text AS text, document.extraction AS json, document.modelVersion AS modelVersion,
  [(document)-[:NAMES]->(key) | [key.id, key.personId]] AS people
