MATCH (document:Document) WHERE document.id STARTS WITH $prefix
RETURN document.id AS id, document.digest AS digest
