UNWIND $files AS file
MATCH (document:Document) WHERE document.id STARTS WITH file + ':'
RETURN document.id AS id
