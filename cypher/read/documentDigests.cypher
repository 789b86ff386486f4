MATCH (document:Document) WHERE document.id IN $ids
RETURN document.id AS id, document.digest AS digest
