// Returns the documents that are new.
UNWIND $rows AS row
MERGE (document:Document {id: row.id})
WITH row, document, document.extraction IS NULL AS isNew
SET document += row.properties
WITH row, isNew WHERE isNew
RETURN row.id AS id
